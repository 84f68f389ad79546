//! What the audience may see of a Hall or a Tombala table. It holds no secret before the end, no card that was not claimed, and nothing
//! from which a hidden answer could be told.

use super::{desk::OpenClaim, scene::Scene};
use crate::games::{
    Game, ListIndex, Look, Play, Prize, PrizeIndex,
    hall::{Bingo, ClaimCheck, Win, Winners, Wording, first_winners},
    prize_list,
    tombala::Tombala,
};
use crate::json::{self, Json, Reader, record, variants};
use crate::languages::Language;
use crate::rules::{Ball, Card, Layout, Round, Shape};

const MAX_WINNERS: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Show {
    pub language: Language,
    pub title: String,
    pub look: Look,
    /// A list of words comes without its clues.
    pub layout: Layout,
    /// The game's number in the programme, or 0 without one.
    pub game: usize,
    pub prizes: Vec<Prize>,
    pub prize: PrizeIndex,
    /// One for each prize. A table's are in its match.
    pub holders: Vec<Winners>,
    /// All the prizes are on the screen, and not only the one that is played for.
    pub lists_prizes: bool,
    /// The match, if this is a table's screen.
    pub table: Option<Box<Tombala>>,
    /// The calls, without those whose answers are hidden.
    pub calls: Vec<Ball>,
    /// In word bingo, how each call is put, hidden or not.
    pub words: Vec<Wording>,
    /// The balls that stay in the bag.
    pub passed: Vec<Ball>,
    pub scene: Scene,
    /// When the countdown ends, in milliseconds since 1970.
    pub timer: Option<u64>,
    /// The guests have books, whose pages go by colour.
    pub has_books: bool,
    /// Nobody in a class or among friends checks the draw, so the seal is out of sight.
    pub is_informal: bool,
    /// The latest call fills the screen.
    pub is_easy: bool,
    /// Those who won on the latest call.
    pub winners: Vec<Win>,
    pub more_winners: usize,
    /// It comes from a new move, and not from an undo or a redo.
    pub is_fresh: bool,
    /// The claim being checked.
    pub claim: Option<ClaimCheck>,
    pub seal: String,
    /// The secret, once the game has ended.
    pub secret: String,
    /// A link for the audience to scan, and what it is. Empty for none.
    pub code: String,
    pub caption: String,
    /// The link by which guests join. Empty for none.
    pub invitation: String,
}

record! { Show:
    "language" language, "title" title, "look" look, "layout" layout, "game" game, "prizes" prizes, "prize" prize, "calls" calls,
    "winners" winners, "more_winners" more_winners, "claim" claim, "seal" seal, "secret" secret, "code" code,
    "caption" caption;
    "is_fresh" is_fresh, "passed" passed, "words" words, "scene" scene, "timer" timer, "has_books" has_books,
    "is_easy" is_easy, "is_informal" is_informal, "invitation" invitation, "holders" holders, "lists_prizes" lists_prizes, "table" table
}
record! { ClaimCheck:
    "win" win, "finding" finding, "shape" shape, "in_play" in_play, "already_won" already_won, "overtakes" overtakes;
    "marks" marks, "is_unmarked" is_unmarked, "also" also, "also_shape" also_shape
}

/// What a game tells the audience's window. Several may be open, so each message names the game by its id.
#[derive(Clone, Debug, PartialEq)]
pub enum Broadcast {
    Show(String, Box<Show>),
    /// The night goes on in the second game.
    Moved(String, String),
}

/// What the audience's window sends back. Every caller listens for it, and so it holds no `Show`, whose code is large.
#[derive(Clone, Debug, PartialEq)]
pub enum FromTheWall {
    /// A window has opened, and asks for the present state.
    Hello,
    /// A key was pressed in it.
    Key(String, String),
    /// Sent each second while it can be seen.
    Beat(String),
}

variants!(Broadcast: "show" Show(game, show), "moved" Moved(from, to));
variants!(FromTheWall: "hello" Hello, "key" Key(game, key), "beat" Beat(game));

impl Show {
    pub fn of(play: &Play<Bingo>, language: Language) -> Self {
        let hall = play.game();
        let scene = Scene::of(hall);
        let sealed = play.sealed().filter(|_| scene.has_seal());
        let hidden = hall.hidden();
        let (winners, more_winners) = latest_winners(hall);
        Self {
            title: hall.title().into(),
            look: hall.look().clone(),
            game: if hall.is_numbered() { hall.game_number() } else { 0 },
            prize: hall.shown_prize().0,
            holders: hall.prize_holders(),
            lists_prizes: hall.lists_prizes(),
            calls: hall.calls().iter().copied().filter(|ball| !hidden.contains(ball)).collect(),
            words: hall.wordings(),
            passed: hall.passed_over(),
            scene,
            timer: hall.timer(),
            has_books: !hall.books().is_empty(),
            is_informal: hall.is_informal(),
            winners,
            more_winners,
            seal: sealed.map(|sealed| sealed.secret.seal()).unwrap_or_default(),
            secret: sealed.filter(|_| hall.is_revealed()).map(|sealed| sealed.secret.to_string()).unwrap_or_default(),
            ..Self::blank(language, hall.layout_for_the_audience(), hall.prizes())
        }
    }

    pub fn of_table(game: &Tombala, language: Language, title: &str) -> Self {
        Self {
            title: title.into(),
            lists_prizes: true,
            calls: game.calls().to_vec(),
            scene: if game.set().is_some() { Scene::Calling } else { Scene::Welcome(Vec::new()) },
            is_informal: true,
            table: Some(game.clone().into()),
            ..Self::blank(language, game.layout().clone(), game.prizes())
        }
    }

    fn blank(language: Language, layout: Layout, prizes: &[Prize]) -> Self {
        Self {
            language,
            title: String::new(),
            look: Look::default(),
            layout,
            game: 0,
            prizes: prizes.to_vec(),
            prize: PrizeIndex(0),
            holders: Vec::new(),
            lists_prizes: false,
            table: None,
            calls: Vec::new(),
            words: Vec::new(),
            passed: Vec::new(),
            scene: Scene::Calling,
            timer: None,
            has_books: false,
            is_informal: false,
            is_easy: false,
            winners: Vec::new(),
            more_winners: 0,
            is_fresh: false,
            claim: None,
            seal: String::new(),
            secret: String::new(),
            code: String::new(),
            caption: String::new(),
            invitation: String::new(),
        }
    }

    /// The audience sees the prize that the claim is checked for, unless the host is only having a look.
    pub fn checking(self, hall: &Bingo, claim: Option<&OpenClaim>) -> Self {
        match claim.filter(|claim| !claim.is_private()).map(|claim| hall.for_the_audience(claim.check())) {
            Some(check) => Self { prize: check.win.prize, claim: Some(check), ..self },
            None => self,
        }
    }

    /// Hidden ones too.
    pub fn call_count(&self) -> usize {
        self.calls.len().max(self.words.len())
    }

    /// No card is drawn while this holds.
    pub fn hides_an_answer(&self) -> bool {
        self.calls.len() < self.words.len()
    }

    /// The prize that the winners have won, if the game has moved on to another.
    pub fn closed_prize(&self) -> Option<&Prize> {
        self.winners.last().filter(|win| win.prize != self.prize)?.prize.of(&self.prizes)
    }

    /// The win to celebrate. Among prizes that are open together the last is the greatest.
    pub fn main_win(&self) -> Option<&Win> {
        let last = self.winners.last().filter(|_| prize_list::are_together(&self.prizes));
        self.winners.iter().find(|win| last.is_none_or(|last| last.prize == win.prize))
    }

    /// The card of the main win, with its marks and the shape that it won with.
    pub fn winning_card(&self) -> Option<(Card, Shape, Shape)> {
        let win = self.main_win().filter(|_| !self.hides_an_answer())?;
        let card = Card::new(&self.layout, win.card?);
        let round = Round::new(&self.calls);
        let shape_of = |win: &Win| Some(round.completion(&card, &win.prize.of(&self.prizes)?.pattern.rule)?.1);
        let also = self.winners.iter().filter(|other| self.lists_prizes && other.card == win.card).filter_map(shape_of);
        Some((card, round.marks(&card), also.fold(shape_of(win)?, |all, shape| all | shape)))
    }

    /// Whether one that came from another window can be drawn.
    pub fn is_sound(&self) -> bool {
        self.prize.is_in(&self.prizes)
            && self.prizes.iter().all(|prize| prize.pattern.rule.fits(&self.layout))
            && self.calls.iter().chain(&self.passed).all(|&ball| self.layout.holds(ball))
    }
}

/// Each winner of each prize once, and how many more there are.
fn latest_winners(hall: &Bingo) -> (Vec<Win>, usize) {
    let mut winners = Vec::new();
    let mut more = 0;
    for prize in PrizeIndex::all(hall.prizes()) {
        let wins = hall.latest_wins().filter(|win| win.prize == prize);
        let (named, others) = first_winners(wins, MAX_WINNERS - winners.len());
        winners.extend(named.into_iter().map(|win| hall.win_for_the_audience(win)));
        more += others;
    }
    (winners, more)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hall::{Claimant, Command};
    use crate::testing::{balls, entropy};

    #[test]
    fn the_audience_learns_neither_the_secret_nor_an_unclaimed_win() {
        let mut play = Play::new(Bingo::default(), entropy);
        play.run(Command::AddBatch("42".parse().unwrap())).unwrap();
        play.run(Command::Mark(balls(&[10, 22, 34, 48, 63]))).unwrap();
        let secret = play.sealed().unwrap().secret.to_string();
        let show = Show::of(&play, Language::ENGLISH);
        assert!(show.winners.is_empty());
        let message = Broadcast::Show("hall-1".into(), show.into());
        assert!(!json::to_text(&message).contains(&secret));
        assert_eq!(json::from_text(&json::to_text(&message)), Some(message));
        play.run(Command::EndGame).unwrap();
        assert_eq!(Show::of(&play, Language::ENGLISH).secret, secret);
    }

    #[test]
    fn a_claim_that_no_longer_stands_leaves_the_screen() {
        let (mut play, row) = (Play::new(Bingo::default(), entropy), balls(&[10, 22, 34, 48, 63]));
        play.run(Command::Mark(row.clone())).unwrap();
        play.run(Command::Accept(Claimant::Numbers(row.clone(), "Ada".into()), None)).unwrap();
        assert_eq!(Show::of(&play, Language::ENGLISH).winners.len(), 1);
        play.run(Command::Correct(row[4], Ball::new(64))).unwrap();
        assert_eq!(Show::of(&play, Language::ENGLISH).winners, []);
    }
}
