// site/ puts these above static/load.js.
declare const APP: string;
/** The modules that each app imports, as paths in APP. */
declare const IMPORTS: Record<"bingo-hall" | "guest" | "live-guest", string[]>;
/** The files of each part, as paths in APP. A debug build has none. */
declare const PARTS: Record<string, string[] | undefined>;
