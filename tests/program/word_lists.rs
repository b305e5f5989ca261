//! Lists of each shape, as `judge` and `best` read them.

use crate::sandbox::{Ran, Sandbox};

const SPANISH_TABLE: &str = "[Replace]\n1=CH\n2=LL\n3=RR\n";

fn run(args: &str, list: impl AsRef<[u8]>) -> Ran {
    Sandbox::new().write("own.txt", list).run(&format!("{args} --words own.txt"), "")
}

/// Asserts the verdicts, and gives what was said about the list.
#[track_caller]
fn assert_judges(tiles: &str, list: impl AsRef<[u8]>, found: &str, missing: &str) -> String {
    let ran = run(&format!("judge --tiles {tiles} {found} {missing}"), list);
    let found = found.split_whitespace().map(|word| format!("{word}\tin own.txt\n"));
    let missing = missing.split_whitespace().map(|word| format!("{word}\tnot in own.txt\n"));
    assert_eq!(ran.stdout, found.chain(missing).collect::<String>(), "{}", ran.stderr);
    ran.stderr
}

#[test]
fn a_phrase_is_passed_over_and_quoted() {
    let said = assert_judges("es", "sol\nipso facto\nluna\nmar\n", "luna", "ipso");
    assert_eq!(
        said,
        "scrabble-tui: own.txt: 3 words, 1 line passed over \
         (the first is line 2: \"ipso facto\"). Read as a word a line.\n"
    );
    assert_judges("nl", "boter\nhappy hour\nkaas\nmelk\n", "kaas", "happy");
}

#[test]
fn nothing_is_said_of_a_list_that_lost_no_playable_word() {
    for list in [
        "pear\nplum\nfig\n",
        "Apple a fruit\npear\nplum\nfig\n",
        "# apple\npear\n-----\nplum\n\nfig\n",
        "pear\nPEAR\npear\nplum\n",
        "pear: a fruit\nplum: another\n",
        "a\npear\nplum\nincomprehensibilities\n",
    ] {
        assert_eq!(assert_judges("en", list, "pear plum", "apple"), "", "{list}");
    }
}

#[test]
fn a_lost_word_is_quoted_even_below_a_title() {
    let said = assert_judges("en", "# fruit\npear\nplum\ndon't\nfig\n", "pear", "dont");
    assert!(said.contains("line 4: \"don't\""), "{said}");
}

#[test]
fn words_that_lost_their_letters_or_were_taken_for_names_are_reported() {
    let said = assert_judges("en", "tür\nfür\nbär\nhaus\n", "tur haus", "");
    assert!(said.contains("check the list's language"), "{said}");
    let sandbox = Sandbox::new();
    sandbox.write("spanish", "casa\nMadrid\n");
    let said = sandbox.run("judge casa --tiles es --words spanish", "").stderr;
    assert!(said.contains("Left out 1 line as names"), "{said}");
}

#[test]
fn a_lexicon_mark_is_not_part_of_the_word() {
    assert_judges("en", "AA\nZE#\nOK+\nQI*\nEW$\n", "aa ze ok qi ew", "");
}

#[test]
fn more_words_on_a_line_are_a_definition() {
    for (list, first, later) in [
        ("AA AB AD\nBA BE BI\nDA DE DO\n", "aa", "ab do"),
        ("ant, cat, zebra\n", "ant", "cat zebra"),
    ] {
        assert_eq!(assert_judges("en", list, first, later), "");
    }
}

#[test]
fn a_count_may_come_before_each_word() {
    assert_judges("en", "700 QI\n300 ZA\n 50 OX\n", "qi za ox", "");
    assert_judges("en", "      2 apple\n     11 zebra\n", "apple zebra", "");
}

#[test]
fn a_table_gives_only_its_word_column() {
    for list in [
        "Part of speech,Word,Frequency per million\nnoun,apple,12\nnoun,yak,3\n",
        "word,part of speech,count\napple,noun,12\nyak,noun,3\n",
        "pos,lemma,freq\nnoun,apple,12\nnoun,yak,3\n",
    ] {
        assert_eq!(assert_judges("en", list, "apple yak", "noun word lemma"), "");
    }
}

#[test]
fn a_row_for_the_word_word_loses_none_above_it() {
    assert_judges("en", "cat,noun\ndog,noun\nword,noun\nemu,noun\n", "cat dog word emu", "noun");
}

#[test]
fn header_keys_are_not_words() {
    let french = "[Header]\nAuthor=Jo\nComment=pour le club\n[Categories]\n[Words]\nCHAT\n";
    assert_judges("fr", french, "chat", "author comment");
    assert_judges("nl", "[Header]\nVersion=3\n[Words]\nHUIS=HAUS\n", "huis", "version haus");
}

#[test]
fn a_replace_table_turns_digits_into_tiles() {
    let list = format!("[Header]\nVersion=1\n{SPANISH_TABLE}[Words]\nCA3O\nGATO\nO1O\nPO2O\n");
    assert_judges("es", list, "carro ocho pollo gato", "cao");
    // C, A, LL and E are (3 + 1 + 8 + 1) × 2.
    let ran = run("best --tiles es CA[LL]E --top 1", format!("{SPANISH_TABLE}[Words]\nCA2E\nCAE"));
    assert!(ran.stdout.starts_with("26\t") && ran.stdout.ends_with("CA[LL]E\n"), "{ran:?}");
}

#[test]
fn a_hunspell_dictionary_is_named_as_the_cause() {
    for (args, list) in [
        ("judge quickly", "3\nbarn/SM\ngoat/S\nquickly\n"),
        ("judge --tiles de oft", "3\nBaum/Sm\noft\nTür/P\n"),
    ] {
        let ran = run(args, list);
        assert!(ran.status == 2 && ran.stdout.is_empty(), "{ran:?}");
        assert!(ran.stderr.contains("own.txt: this is a Hunspell spell-checker"), "{ran:?}");
    }
}

#[test]
fn an_old_encoding_is_that_of_the_tiles_language() {
    assert_judges("sl", b"\xe8as\n\x9aola\n\x9eaba\nmiza\n", "čas", "eas");
    assert_judges("tr", b"\xfd\xfe\xfdk\n\xfeeker\nda\xf0\nkedi\n", "dağ", "dad");
}

#[test]
fn a_wrong_encoding_is_refused_with_the_option_that_mends_it() {
    let ran = run("judge --tiles fr --encoding utf-8 chat", b"chat\n\xe9t\xe9\n");
    assert!(ran.status == 2 && ran.stderr.contains("--encoding"), "{ran:?}");
}

#[test]
fn words_counts_tiles_and_not_letters_and_a_blank_scores_nothing() {
    let words = |args: &str| {
        let ran = run(&format!("words --tiles es {args}"), "perro\npero\npor\nreo\n");
        (ran.status, ran.stdout)
    };
    assert_eq!(words("pe?o"), (0, "PERO\t6\nPERRO\t13\n".into()));
    assert_eq!(words("--from ope?"), (0, "PERO\t5\nPERRO\t5\nPOR\t4\nREO\t2\n".into()));
    assert_eq!(words("--anagram orp --json"), (0, "{\"word\":\"POR\",\"score\":5}\n".into()));
    assert_eq!(words("z*"), (1, String::new()));
    assert_eq!([words("p3").0, words("").0, words("a --from b").0], [2; 3]);
}

#[cfg(unix)]
#[test]
fn a_language_without_a_list_is_told_where_to_find_one() {
    let said = Sandbox::new().run("judge haus --tiles de", "").stderr;
    assert!(
        said.contains("--words FILE, or install")
            && said.contains(crate::sandbox::package("wngerman")),
        "{said}"
    );
}

const HUNGARIAN: &str = "[Replace]\n5=SZ\n7=ZS\n[Words]\n7EB\nKÖZSÉG\nVÍZ5INT\nKIS7ÁK\nNYÁR\n";

#[test]
fn a_list_with_digits_for_its_long_tiles_means_single_tiles_where_it_spells_them_out() {
    let best = |rack: &str| run(&format!("best --tiles hu {rack} --top 1"), HUNGARIAN);
    // K, Ö, Z, S, É and G are 1 + 4 + 4 + 1 + 3 + 2, with the Ö doubled, and all of it twice.
    assert!(best("K,Ö,Z,S,É,G").stdout.starts_with("38\t"));
    for (rack, has_play) in [
        ("K,Ö,ZS,É,G", false),
        ("ZS,E,B", true),
        ("Z,S,E,B", false),
        ("V,Í,Z,SZ,I,N,T", true),
        ("V,Í,ZS,Z,I,N,T", false),
        ("K,I,S,ZS,Á,K", true),
        ("K,I,SZ,S,Á,K", false),
        // The list has no digit for NY, so that is the only way that it can write the tile.
        ("NY,Á,R", true),
    ] {
        assert_eq!(best(rack).status == 0, has_play, "{rack}");
    }
}

#[test]
fn plain_text_is_judged_with_the_lists_tiles_and_parted_text_with_its_own() {
    let listed = "község vízszint kiszsák zseb köz|ség [zs]eb";
    assert_judges("hu", HUNGARIAN, listed, "kö[zs]ég z|seb közsé");
    // Catalan has no tile for Y or for the raised dot, so these can only be the long tiles.
    assert_judges("ca", "[Replace]\n1=L·L\n2=NY\n[Words]\nCEL·LA\nANY\n", "cel·la any", "");
}

#[test]
fn a_pattern_finds_a_word_with_the_lists_tiles() {
    let words = |args: &str| run(&format!("words --tiles hu {args}"), HUNGARIAN).stdout;
    for args in ["község", "közs*", "köz|ség", "k??s??", "--anagram g,é,s,z,ö,k"] {
        assert_eq!(words(args), "KÖZSÉG\t15\n", "{args}");
    }
    for args in ["kö[zs]ég", "kö?ég", "--anagram k,ö,zs,é,g"] {
        assert_eq!(words(args), "", "{args}");
    }
}

#[test]
fn tiles_are_asked_for_only_if_they_were_not_given() {
    let a_few_lost = "cat\n".repeat(20) + "ψυχή\n";
    for list in ["ψυχή\nκόσμος\n", "tür\nfür\nbär\n", &a_few_lost] {
        assert!(run("judge cat", list).stderr.contains("--tiles"), "{list}");
        let said = run("judge cat --tiles en", list).stderr;
        assert!(said.contains("language") && !said.contains("--tiles"), "{said}");
    }
}

#[cfg(unix)]
#[test]
fn a_hunspell_dictionary_is_answered_with_its_languages_package() {
    use crate::sandbox::package;

    for (args, file, advice) in [
        ("--tiles fr", "stems.dic", package("wfrench")),
        ("", "de_AT.dic", package("wngerman")),
        ("--tiles es", "es_ES.dic", package("aspell-es")),
        ("--tiles hu", "hu_HU.dic", "with every form of each word"),
    ] {
        let args = format!("judge ab {args} --words {file}");
        let said = Sandbox::new().write(file, "2\nab/S\nba/S\n").run(&args, "").stderr;
        assert!(said.contains(advice), "{said}");
    }
}

#[cfg(unix)]
#[test]
fn a_list_may_come_from_a_pipe_but_an_endless_one_meets_its_limit() {
    use std::io::Write;

    let args = "judge cat --words /dev/stdin";
    assert_eq!(Sandbox::new().run(args, "cat\ndog\n").stdout, "cat\tin stdin\n");

    let sandbox = Sandbox::new();
    let mut child = sandbox.command(crate::sandbox::PROGRAM).args(args.split(' ')).spawn().unwrap();
    let (mut pipe, mebibyte) = (child.stdin.take().unwrap(), "cat\n".repeat(1 << 18));
    let written = (0..150).take_while(|_| pipe.write_all(mebibyte.as_bytes()).is_ok()).count();
    drop(pipe);
    let said = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert!(written <= 129 && said.contains("over 128 MiB"), "{written} MiB: {said}");
}

#[test]
fn a_letter_that_has_no_tile_can_be_played_with_a_blank() {
    for (tiles, words) in
        [("da", "quiz weekend"), ("it", "jeans taxi whisky"), ("pt", "kiwi hobby")]
    {
        assert_eq!(assert_judges(tiles, words.replace(' ', "\n"), words, ""), "");
    }
    // W is a blank, E is 1 and B is 3, and the centre doubles them.
    assert_eq!(run("best --tiles da ?EB --top 1", "web\n").stdout.split('\t').next(), Some("8"));
    // Danish plays Ü and É with the tiles U and E.
    assert_eq!(run("words --tiles da *", "müsli\nidé\n").stdout, "IDE\t6\nMUSLI\t13\n");
}

#[test]
fn a_study_list_with_sorted_letters_before_its_words_is_refused() {
    let ran = run("judge opst", "OPST  POST\n      STOP\nAEPR  PEAR\nILMN  LIMN\n");
    assert_eq!((ran.status, ran.stdout.as_str()), (2, ""));
    assert!(ran.stderr.contains("unclear which column has the words"), "{ran:?}");
}
