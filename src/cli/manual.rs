//! `scrabble-tui completions`, `scrabble-tui man` and `scrabble-tui --credits`

use clap::CommandFactory;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::args::Cli;
use super::output::Output;
use super::{CommandResult, Status};

const CREDITS: &str = include_str!("../../assets/credits.txt");

pub(super) fn credits(out: &mut Output) -> CommandResult {
    out.verbatim(CREDITS.as_bytes())?;
    out.flush()?;
    Ok(Status::Fine)
}

pub(super) fn completions(shell: clap_complete::Shell, out: &mut Output) -> CommandResult {
    // The generator panics if its output is closed, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "scrabble-tui", &mut script);
    out.verbatim(&script)?;
    Ok(Status::Fine)
}

/// One page, with a section for each command in place of references to pages that do not exist.
pub(super) fn man_page(out: &mut Output) -> CommandResult {
    let (program, mut page) = (Cli::command(), Vec::new());
    let man = Man::new(program.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    for command in program.get_subcommands() {
        let name = format!("scrabble-tui {}", command.get_name());
        let man = Man::new(command.clone().bin_name(&name).disable_help_flag(true));
        let mut section = Vec::new();
        man.render_synopsis_section(&mut section)?;
        man.render_description_section(&mut section)?;
        if command.get_arguments().next().is_some() {
            man.render_options_section(&mut section)?;
        }
        let heading = format!(".SH \"{}\"", command.get_name().to_uppercase());
        let section = String::from_utf8_lossy(&section).replace(".SH SYNOPSIS", &heading);
        page.extend(
            section.replace(".SH DESCRIPTION", ".PP").replace(".SH OPTIONS", ".PP").bytes(),
        );
    }
    let mut exit_status = Vec::new();
    man.render_extra_section(&mut exit_status)?;
    page.extend(String::from_utf8_lossy(&exit_status).replace(".SH EXTRA", ".SH NOTES").bytes());
    credits_section().to_writer(&mut page)?;
    out.verbatim(&page)?;
    Ok(Status::Fine)
}

/// The lines are not filled, so that no link is hyphenated and each copyright keeps its line.
fn credits_section() -> Roff {
    let mut section = Roff::new();
    section.control("SH", ["CREDITS"]).control("nf", []);
    for line in CREDITS.lines() {
        section.text([roman(line)]);
    }
    section.control("fi", []);
    section
}
