use std::fs;

use crate::sandbox::Sandbox;

#[test]
fn judge_gives_a_meaning_only_when_asked_and_only_where_there_is_one() {
    let sandbox = Sandbox::new();
    sandbox.write("own.txt", "cat\ta pet\ndog\tanother\n").write("es.txt", "pan\nsol\n");
    let printed = |args| sandbox.run(args, "").stdout;
    assert_eq!(printed("judge cat --words own.txt"), "cat\tin own.txt\n");
    assert_eq!(
        printed("judge cat qi --meaning --words own.txt"),
        "cat\tin own.txt\ta pet\nqi\tnot in own.txt\n"
    );
    assert_eq!(printed("judge pan --meaning --tiles es --words es.txt"), "pan\tin es.txt\n");
    assert!(printed("judge qats --json").contains(r#""meaning":"plural of QAT, "#));
    assert_eq!(
        printed("judge zygomatic --json"),
        "{\"word\":\"zygomatic\",\"valid\":true,\"meaning\":null}\n"
    );
    assert!(printed("judge duck --meaning").ends_with("bird that quacks; to bend down quickly\n"));
}

#[test]
fn the_page_explains_a_played_or_best_word_that_is_not_basic() {
    let sandbox = Sandbox::new();
    sandbox
        .write("own.txt", "cat\ta pet\ncats\tpets\nqat\ta <shrub>\nzax\ta slater's tool\n")
        .write(
            "game.gcg",
            "#player1 a Ann\n#player2 b Bo\n>a: ACTZXEE 8G CAT +10 10\n>b: QTEEEEE H7 Q.T +11 11\n",
        )
        .run("review game.gcg --words own.txt --html page.html", "");
    let page = fs::read_to_string(sandbox.folder().join("page.html")).unwrap();
    assert!(page.contains("ZAX: a slater") && page.contains("QAT: a &lt;shrub&gt;"), "{page}");
    assert!(!page.contains("a pet"));
}
