//! Completes `index.html` with what must be there before any other file has arrived.

use base64::{Engine, prelude::BASE64_STANDARD};
use eyre::{OptionExt, Result};
use sha2::{Digest, Sha256};

/// What goes into the page's head.
pub struct Head {
    /// The home page's share of the stylesheet, which saves a round trip before it can be read.
    pub styles: String,
    /// They are inline so that they can explain a failed download, and apart so that a browser that cannot parse one
    /// still runs the next.
    pub scripts: Vec<String>,
    /// `None` in a debug build, whose policy would stop Trunk's own reloading script.
    pub release: Option<String>,
}

/// A hash as a content security policy and `fetch` want it.
pub fn integrity(content: impl AsRef<[u8]>) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(content)))
}

pub fn complete(page: &str, app_folder: &str, head: &Head) -> Result<String> {
    let page = without_trunk_links(page).replace("./app/", &format!("./{app_folder}/"));
    let (before, after) = page.split_once("</title>").ok_or_eyre("index.html has no title")?;
    Ok(format!("{before}</title>{}{after}", head.html()))
}

/// Trunk leaves its own link to the crate behind when it injects no script.
fn without_trunk_links(page: &str) -> String {
    page.split_inclusive('>')
        .map(|piece| match piece.split_once("<link") {
            Some((text, link)) if link.contains("data-trunk") => text,
            _ => piece,
        })
        .collect()
}

impl Head {
    fn html(&self) -> String {
        let mut html = String::new();
        if let Some(release) = &self.release {
            html += &format!(r#"<meta http-equiv="Content-Security-Policy" content="{}">"#, self.policy());
            html += &format!(r#"<meta name="release" content="{release}">"#);
        }
        html += &format!(r#"<style id="first-styles">{}</style>"#, self.styles);
        html.extend(self.scripts.iter().map(|script| format!("<script>{script}</script>")));
        html
    }

    fn policy(&self) -> String {
        let scripts: Vec<String> = self.scripts.iter().map(|script| format!("'{}'", integrity(script))).collect();
        [
            "default-src 'self'",
            &format!("script-src 'self' 'wasm-unsafe-eval' {}", scripts.join(" ")),
            &format!("style-src 'self' '{}'", integrity(&self.styles)),
            "connect-src 'self' ws: wss:",
            "img-src 'self' data: blob:",
            "object-src 'none'",
            "base-uri 'none'",
            "form-action 'none'",
        ]
        .join("; ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: &str = r#"<title>T</title><link rel=icon href="./app/a.svg">, <link data-trunk rel=rust><p>"#;

    fn head(release: Option<&str>) -> Head {
        Head { styles: "p{}".into(), scripts: vec!["abc".into()], release: release.map(String::from) }
    }

    #[test]
    fn a_debug_page_gets_its_head_and_loses_trunks_link() {
        assert_eq!(
            complete(PAGE, "app-1", &head(None)).unwrap(),
            r#"<title>T</title><style id="first-styles">p{}</style><script>abc</script>"#.to_owned()
                + r#"<link rel=icon href="./app-1/a.svg">, <p>"#
        );
    }

    #[test]
    fn a_releases_policy_comes_first_and_allows_its_inline_script() {
        let page = complete(PAGE, "app-1", &head(Some("1"))).unwrap();
        let (policy, _) = page.split_once("<style").unwrap();
        // The SHA-256 of "abc", from FIPS 180-2.
        assert!(policy.contains("'wasm-unsafe-eval' 'sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=';"));
    }

    #[test]
    fn a_page_without_a_title_is_refused() {
        assert!(complete("<p>", "app-1", &head(None)).is_err());
    }
}
