//! The score sheet for a spreadsheet.

use super::printable::printable;
use crate::core::game::Game;

pub(crate) fn write(game: &Game) -> Result<Vec<u8>, csv::Error> {
    // Without the byte-order mark, Excel reads UTF-8 in the system's old encoding.
    let mut sheet = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    sheet.write_record(["turn", "player", "at", "play", "score", "total", "note"])?;
    let mut numbers = 1_u64..;
    for row in game.rows() {
        let number = if row.turn.act.is_numbered() { numbers.next() } else { None };
        sheet.write_record([
            number.map(|number| number.to_string()).unwrap_or_default(),
            text(game.name(row.turn.seat)),
            row.play.as_ref().map(|play| play.at.to_string()).unwrap_or_default(),
            text(&game.describe(row)),
            row.points().to_string(),
            row.total.to_string(),
            text(&row.turn.note),
        ])?;
    }
    sheet.into_inner().map_err(|error| error.into_error().into())
}

/// An apostrophe keeps a spreadsheet from running the text as a formula.
fn text(cell: &str) -> String {
    let cell = cell.lines().map(printable).collect::<Vec<_>>().join("\n");
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}

#[cfg(test)]
mod tests {
    use crate::core::game::Award;
    use crate::testing::game_of;

    #[test]
    fn a_name_that_looks_like_a_formula_stays_text_and_scores_stay_numbers() {
        let mut game = game_of("=1+1,Bo \"B\"", &["8F horn"]);
        game.award(game.to_move(), Award::Adjustment { points: -5, reason: "-late, again".into() })
            .unwrap();
        assert_eq!(
            String::from_utf8(super::write(&game).unwrap()).unwrap(),
            "\u{feff}turn,player,at,play,score,total,note\r\n\
             1,'=1+1,8F,HORN,14,14,\r\n\
             2,\"Bo \"\"B\"\"\",,\"'-late, again\",-5,-5,\r\n"
        );
    }
}
