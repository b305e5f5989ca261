//! Who sits in each seat of a dealt game, and whose tiles may be seen.

use super::{Contest, Game, Level, MAX_PLAYERS, Player, Players, PlayersError, Racks, Row, Seat};
use crate::core::tiles::Rack;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Occupant {
    #[default]
    Person,
    Computer(Level),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum OccupantsError {
    #[error("playing each other takes 2 to {MAX_PLAYERS} players, not {0}")]
    Count(usize),
    #[error("at least one player must be a person")]
    NoPerson,
    #[error("nobody who is playing is called {0}")]
    Unknown(String),
    #[error(transparent)]
    Names(#[from] PlayersError),
}

impl Occupant {
    pub(crate) fn level(self) -> Option<Level> {
        match self {
            Self::Person => None,
            Self::Computer(level) => Some(level),
        }
    }
}

impl Player {
    pub(crate) fn computer(name: &str, level: Level) -> Self {
        Self { occupant: Occupant::Computer(level), ..Self::named(name) }
    }
}

impl Players {
    /// The person starts.
    pub(crate) fn against(person: &str, level: Level) -> Self {
        Self::with_opponent(person, &level.title(), level)
    }

    pub(crate) fn against_par(person: &str) -> Self {
        Self::with_opponent(person, "Par", Level::Greedy)
    }

    fn with_opponent(person: &str, name: &str, level: Level) -> Self {
        let person = Player::named(person);
        let suffix = if person.name.eq_ignore_ascii_case(name) { " (computer)" } else { "" };
        Self(vec![person, Player::computer(&format!("{name}{suffix}"), level)])
    }

    /// Reads names with commas between them. A level's name seats the computer at that level.
    pub(crate) fn typed_seats(names: &str) -> Result<Self, OccupantsError> {
        let mut players = Player::each_named(names);
        if !(2..=MAX_PLAYERS).contains(&players.len()) {
            return Err(OccupantsError::Count(players.len()));
        }
        for nth in 0..players.len() {
            let level = Level::named(&players[nth].name).filter(|it| Level::OPPONENTS.contains(it));
            let Some(level) = level else { continue };
            let name = match players.iter().filter(|it| it.occupant.level() == Some(level)).count()
            {
                0 => level.title(),
                twins => format!("{} {}", level.title(), twins + 1),
            };
            players[nth] = Player::computer(&name, level);
        }
        if players.iter().all(|player| player.occupant != Occupant::Person) {
            return Err(OccupantsError::NoPerson);
        }
        Ok(Self(Player::all_different(players)?))
    }
}

impl Game {
    pub(crate) fn is_person(&self, seat: Seat) -> bool {
        self.players().get(seat.0).is_some_and(|player| player.occupant == Occupant::Person)
    }

    pub(crate) fn people(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self.is_person(seat))
    }

    /// The level of each seat that the program plays.
    pub(crate) fn levels(&self) -> impl Iterator<Item = Level> {
        self.players().iter().filter_map(|player| player.occupant.level())
    }

    /// In a dealt game, the person whose turn it is, or who is next while the program plays.
    pub(crate) fn person_up(&self) -> Option<Seat> {
        let others = self.sheet.seating.others_after(self.to_move());
        self.deal().and([self.to_move()].into_iter().chain(others).find(|&it| self.is_person(it)))
    }

    /// How the program chooses, if the turn is its own.
    pub(crate) fn opponent_to_move(&self) -> Option<Level> {
        self.players()[self.to_move().0].occupant.level().filter(|_| !self.is_over())
    }

    /// Whether several people share the screen, and keep their tiles from each other.
    pub(crate) fn has_hidden_racks(&self) -> bool {
        self.contest() == Some(Contest::Match(Racks::Hidden)) && self.people().count() > 1
    }

    /// Whether the sheet and an export must keep this seat's tiles from whoever reads them.
    pub(crate) fn hides_rack(&self, seat: Seat) -> bool {
        let is_private = !self.is_person(seat) && !self.is_duplicate() || self.has_hidden_racks();
        is_private && !self.is_over()
    }

    /// Whether the row's rack, and any tiles that it exchanged, are hidden.
    pub(crate) fn is_secret(&self, row: &Row) -> bool {
        self.hides_rack(row.turn.seat)
    }

    /// The row's rack, if it is known and may be seen.
    pub(crate) fn shown_rack<'row>(&self, row: &'row Row) -> Option<&'row Rack> {
        row.turn.rack.as_ref().filter(|_| !self.is_secret(row))
    }

    /// The seats as [`Players::typed_seats`] reads them.
    pub(crate) fn typed_seats(&self) -> String {
        let typed =
            |it: &Player| it.occupant.level().map_or(it.name.replace(',', ""), Level::title);
        Vec::from_iter(self.players().iter().map(typed)).join(", ")
    }
}
