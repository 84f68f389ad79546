//! Takes the comments out of the scripts and styles that every visitor fetches.

/// Without indentation, and without the lines that are only a comment. A string must not span lines.
pub fn without_comment_lines(source: &str) -> String {
    let mut is_in_block = false;
    let is_code = |line: &&str| {
        let is_comment =
            is_in_block || (line.starts_with("/*") && line.split_once("*/").is_none_or(|(_, rest)| rest.is_empty()));
        is_in_block = is_comment && !line.ends_with("*/");
        !(is_comment || line.is_empty() || line.starts_with("//"))
    };
    source.lines().map(str::trim).filter(is_code).flat_map(|line| [line, "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_lines_of_comment_go() {
        let source = "// a\n/** b */\n/**\n * c\n */\nf(\"https://x\"); // d\n\n  /** @type {T} */ (g)\n  * 2;\n";
        assert_eq!(without_comment_lines(source), "f(\"https://x\"); // d\n/** @type {T} */ (g)\n* 2;\n");
    }
}
