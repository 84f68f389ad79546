/** The text of live.json, or none if it cannot be had. */
export async function fetchSite() {
  try {
    const response = await fetch("live.json", { cache: "no-cache" });
    return response.ok ? await response.text() : "";
  } catch {
    return "";
  }
}
