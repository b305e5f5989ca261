//! Tells which of WordNet's senses are sexual, about drugs or insulting. It labels few of them, so
//! a sense's words and kind count too. Losing an innocent sense is the lesser harm.

use super::gloss;

const LABELS: [&str; 6] =
    ["disparagement", "ethnic_slur", "obscenity", "slang", "trade_name", "trademark"];

/// Each stands for every sense that is a kind of it.
const KINDS: &str = "addict adult_female bad_person copulate drug drunkard mammary_gland \
    nonperson reproductive_organ sensualist sexual_activity sexual_desire simpleton \
    unfortunate_person unwelcome_person";

/// Each counts wherever it stands in a definition, even inside a word.
const TELLTALES: &str = "adulter amorous brothel buttock cannabis cocaine coit contempt copulat \
    derogat disparag disreputab drug drunk effeminat erotic fornicat genital hallucinogen harlot \
    heroin incest insane insulting intercourse intoxicat lascivious lecher lewd libido lustful \
    marijuana masturbat mistress narcotic negro obscen offensive opium orgasm pejorativ penis \
    porn promiscu prostitut retard seduc semen sex slang slur stupid testic unchaste vagina \
    vulgar vulva";

pub(super) fn is_unsuitable_label(label: &str) -> bool {
    LABELS.contains(&label)
}

pub(super) fn is_unsuitable_kind(name: &str) -> bool {
    KINDS.split(' ').any(|kind| kind == name)
}

pub(super) fn is_unsuitable_gloss(gloss: &str) -> bool {
    let definition = gloss::definition(gloss).to_lowercase();
    TELLTALES.split(' ').chain(["street name", "trade name"]).any(|it| definition.contains(it))
}
