//! The encodings that the user can choose among, for a file that does not name its own.

/// WHATWG labels.
pub const ENCODINGS: [&str; 17] = [
    "windows-1252",
    "windows-1254",
    "macintosh",
    "windows-1250",
    "windows-1257",
    "windows-1251",
    "windows-1253",
    "windows-1256",
    "windows-1255",
    "windows-1258",
    "windows-874",
    "shift_jis",
    "gbk",
    "big5",
    "euc-kr",
    "utf-16le",
    UTF_8,
];
pub const UTF_8: &str = "utf-8";
