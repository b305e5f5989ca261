//! The path of a file as it is typed in a dialog, or as a terminal gives it when the file is dragged in.

use std::path::PathBuf;

use percent_encoding::percent_decode_str;

use crate::platform::{Platform, is_reserved_by_windows};

/// Takes off whatever the terminal has put around the path.
pub(crate) fn unquoted(text: &str, platform: Platform) -> String {
    let text = text.trim();
    let bare = if platform.is_windows() {
        // A backslash is part of the path here. PowerShell's terminals put `&` before a quoted one.
        match text
            .strip_prefix("& '")
            .or(text.strip_prefix('\''))
            .and_then(|it| it.strip_suffix('\''))
        {
            Some(quoted) => quoted.replace("''", "'"),
            None => text.trim_matches('"').to_owned(),
        }
    } else {
        // A name that was typed as it is, such as `Ann's "best".gcg`, is not for a shell to read.
        let is_quoted = text.starts_with(['"', '\'']) || text.contains('\\');
        match shlex::split(text).filter(|_| is_quoted).as_deref() {
            Some([word]) => word.clone(),
            _ => text.to_owned(),
        }
    };
    from_address(&bare, platform).unwrap_or(bare)
}

fn from_address(text: &str, platform: Platform) -> Option<String> {
    let address = percent_decode_str(text.strip_prefix("file://")?).decode_utf8().ok()?;
    let (host, path) = address.split_once('/')?;
    Some(match (platform.is_windows(), host) {
        (true, "" | "localhost") => path.to_owned(),
        (true, _) => format!("//{address}"),
        // A file manager may name the computer that it runs on.
        (false, _) => format!("/{path}"),
    })
}

/// The same path, unless Windows would take its name for a device. Then `con.gcg` becomes `con-1.gcg`.
pub(crate) fn usable_on_windows(path: PathBuf) -> PathBuf {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let (stem, ending) = name.split_at(name.find('.').unwrap_or(name.len()));
    match is_reserved_by_windows(stem) {
        true => path.with_file_name(format!("{stem}-1{ending}")),
        false => path,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dragged_file_is_its_path_on_a_mac_or_on_linux() {
        for dragged in [
            r"/My\ Games/Zoé\'s\ \(1\).gcg ",
            r"'/My Games/Zoé'\''s (1).gcg' ",
            r#""/My Games/Zoé's (1).gcg""#,
            "file:///My%20Games/Zo%C3%A9's%20(1).gcg",
            "'file://localhost/My%20Games/Zo%C3%A9%27s%20%281%29.gcg'",
            "/My Games/Zoé's (1).gcg",
        ] {
            assert_eq!(unquoted(dragged, Platform::Mac), "/My Games/Zoé's (1).gcg", "{dragged}");
        }
        for typed in ["Ann's and Bo's.gcg", "100%25.gcg", "#1.gcg", "'tis.gcg"] {
            assert_eq!(unquoted(typed, Platform::Unix), typed);
        }
    }

    #[test]
    fn a_backslash_on_windows_is_part_of_the_path() {
        let path = r"C:\My Games\Ann's.gcg";
        for dragged in [path, r#""C:\My Games\Ann's.gcg""#, r"& 'C:\My Games\Ann''s.gcg'"] {
            assert_eq!(unquoted(dragged, Platform::Windows), path, "{dragged}");
        }
        assert_eq!(unquoted("file:///C:/My%20Games/x.gcg", Platform::Windows), "C:/My Games/x.gcg");
        assert_eq!(unquoted("file://club/games/x.gcg", Platform::Windows), "//club/games/x.gcg");
    }

    #[test]
    fn a_devices_name_is_changed_and_no_other() {
        for (typed, usable) in
            [("a/CON.v2.gcg", "a/CON-1.v2.gcg"), ("nul", "nul-1"), ("con/a.gcg", "con/a.gcg")]
        {
            assert_eq!(usable_on_windows(typed.into()), PathBuf::from(usable));
        }
    }
}
