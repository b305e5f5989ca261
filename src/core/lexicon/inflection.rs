//! The regular ways to spell an English word's forms. A word list says which of them exist.

fn is_vowel(letter: u8) -> bool {
    b"aeiou".contains(&letter)
}

fn without_consonant_y(stem: &str) -> Option<&str> {
    stem.strip_suffix('y').filter(|rest| rest.bytes().last().is_some_and(|it| !is_vowel(it)))
}

pub(super) fn plurals(stem: &str) -> Vec<String> {
    match without_consonant_y(stem) {
        Some(rest) => vec![format!("{rest}ies")],
        None if ["s", "x", "z", "ch", "sh"].iter().any(|end| stem.ends_with(end)) => {
            vec![format!("{stem}es")]
        }
        None if stem.ends_with('o') => vec![format!("{stem}s"), format!("{stem}es")],
        None => vec![format!("{stem}s")],
    }
}

/// The stem with an ending that starts with a vowel sound, such as -ed or -ing.
pub(super) fn with_ending(stem: &str, ending: &str) -> Vec<String> {
    let syllables =
        stem.as_bytes().chunk_by(|a, b| is_vowel(*a) == is_vowel(*b)).filter(|it| is_vowel(it[0]));
    match (stem.as_bytes(), without_consonant_y(stem)) {
        (_, Some(rest)) if !ending.starts_with('i') => vec![format!("{rest}i{ending}")],
        ([.., b'e', b'e'], _) if ending.starts_with('i') => vec![format!("{stem}{ending}")],
        ([.., b'e'], _) => vec![format!("{}{ending}", &stem[..stem.len() - 1])],
        (&[.., before, vowel, last], _)
            if !is_vowel(before)
                && (is_vowel(vowel) || vowel == b'y')
                && !b"aeiouwxy".contains(&last) =>
        {
            // A short word always doubles its last letter. In a longer one that depends on the stress.
            let plain = (syllables.count() > 1).then(|| format!("{stem}{ending}"));
            plain.into_iter().chain([format!("{stem}{}{ending}", char::from(last))]).collect()
        }
        _ => vec![format!("{stem}{ending}")],
    }
}
