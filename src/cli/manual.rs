//! `scrabble-tui completions`, `scrabble-tui man` and `scrabble-tui --credits`

use clap::CommandFactory;
use clap_complete::Shell;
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

pub(super) fn completions(shell: Shell, out: &mut Output) -> CommandResult {
    // The generator panics if its output is closed, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "scrabble-tui", &mut script);
    let script = String::from_utf8_lossy(&script);
    let script = if shell == Shell::Zsh { mended_zsh(&script) } else { mended_bash(&script) };
    out.verbatim(script.as_bytes())?;
    Ok(Status::Fine)
}

/// The generator spells the hyphen of our name in two ways, so that no command would ever match
/// its own case (<https://github.com/clap-rs/clap/issues/6421>). Other shells' scripts lack this text.
fn mended_bash(script: &str) -> String {
    script.replace("scrabble__subcmd__tui", "scrabble__tui")
}

/// The generator expects a file and then a command, so it would take every command for the file.
/// Here the first argument is either one. It also writes a list of words or files with `*::`, after
/// which zsh offers no more options, and `*:` has no such effect.
fn mended_zsh(script: &str) -> String {
    let lines = script.split_inclusive('\n');
    let file = lines.clone().position(|line| line.starts_with("'::file "));
    String::from_iter(lines.enumerate().filter(|&(nth, _)| Some(nth) != file).map(|it| it.1))
        .replace(":_scrabble-tui_commands\"", ":{_scrabble-tui_commands; _files}\"")
        .replace("$line[2]", "$line[1]")
        .replace("\n'*::", "\n'*:")
        // After a file, which matches no command, the program's own options are offered again.
        .replace(
            "        esac\n    ;;\nesac\n}",
            "(*) _scrabble-tui && ret=0 ;;\nesac\n;;\nesac\n}",
        )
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
