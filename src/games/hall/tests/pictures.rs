//! Lists with pictures, and a Hall's look.

use super::*;
use crate::games::{Look, Theme};
use crate::languages::Language;
use crate::links::{route::Route, word_link::WordsLink};
use crate::rules::{Ball, Face, Image, OnTheWall, PictureId, Word, WordList};
use crate::saves::{lists::KeptList, settings::CallStyle};
use crate::screens::wall::Show;
use crate::text::{speech, words::ShownCall};

fn photos(contents: &str) -> WordList {
    let photo = |(place, content): (usize, char)| Word {
        picture: Some(PictureId::of_content(&content.to_string())),
        is_unnamed: true,
        ..Word::new(format!("Picture {}", place + 1))
    };
    WordList { items: contents.chars().enumerate().map(photo).collect(), ..WordList::default() }
}

fn ball(number: u8) -> Ball {
    Ball::new(number).unwrap()
}

#[test]
fn printed_cards_let_captions_be_filled_in_but_no_picture_move_or_change() {
    let mut play = hall([Command::SetWords(photos("abcdefghi")), Command::DealFromOne(2)]);
    assert!(!play.game().can_edit_to(&photos("bacdefghi")) && !play.game().can_edit_to(&photos("abcdefghz")));
    assert_eq!(play.run(Command::ChangeWord(ball(1), Some("cow".into()))), Ok(vec![Notice::Done]));
    let list = play.game().layout().words().unwrap();
    let image = Image::Stored(PictureId::of_content("a"));
    assert_eq!(list.face(ball(1)), Face::Picture { image, caption: "", text: "cow" });
    assert_eq!(list.face_as(ball(1), OnTheWall::Word), Face::Text("cow"));
    let mut other_cow = list.clone();
    other_cow.items[0].picture = Some(PictureId::of_content("z"));
    assert!(!play.game().can_edit_to(&other_cow));
    assert!(play.game().can_edit_to(&photos("abcdefghi")));
}

#[test]
fn an_emoji_is_called_by_its_caption_and_keeps_that_on_the_wall_if_another_item_has_it_too() {
    let items = ["🐄 cow", "⭐ win", "⭐ lose"].map(Word::new).into();
    let layout = Layout::of_words(WordList { items, ..WordList::default() }).unwrap();
    let on_the_wall = |number| layout.words().unwrap().face_as(ball(number), OnTheWall::Picture).words();
    assert_eq!([on_the_wall(1), on_the_wall(2)], ["", "⭐ win"]);
    assert_eq!(layout.pool().read("Cow"), Ok(vec![ball(1)]));
    assert_eq!(speech::latest(CallStyle::Plain, &layout, &[ball(1)]).unwrap().0, "cow");
    assert_eq!(speech::latest(CallStyle::Plain, &Layout::of_words(photos("a")).unwrap(), &[ball(1)]), None);
}

#[test]
fn the_wall_gets_the_picture_of_a_clue_only_with_its_answer() {
    let mut list = photos("abcdefghi");
    list.items[4].clues.push("It says moo".into());
    let mut play = hall([Command::SetWords(list), Command::Mark(vec![ball(2), ball(5), ball(7)])]);
    let on_the_wall = |play: &Play<Bingo>| {
        let show = Show::of(play, Language::ENGLISH);
        Vec::from_iter(
            ShownCall::all_shown(&show.layout, &show.calls, &show.words).iter().map(|call| call.ball.map(Ball::get)),
        )
    };
    assert_eq!(on_the_wall(&play), [Some(2), None, Some(7)]);
    play.run(Command::ShowAnswer).unwrap();
    assert_eq!(on_the_wall(&play), [Some(2), Some(5), Some(7)]);
}

#[test]
fn a_look_and_a_sponsor_stay_for_another_pattern_and_another_night() {
    let look =
        Look { theme: Theme::Gala, logo: Some(PictureId::of_content("logo")), has_name_line: true, ..Look::default() };
    let mut play = hall([Command::SetLook(look.clone())]);
    play.run(play.game().with_sponsor(PrizePosition::Now, " The  bakery ".into())).unwrap();
    play.run(play.game().with_pattern(PrizePosition::Now, prize("coverall").pattern)).unwrap();
    let again = play.game().again();
    assert_eq!((again.look(), play.game().prizes()[0].sponsor.as_str()), (&look, "The bakery"));
    assert!(play.run(Command::SetLook(Look { instructions: "x".repeat(121), ..look })).is_err());
}

#[test]
fn the_address_keeps_a_whole_list_and_a_shared_link_has_no_picture() {
    let look = Look {
        theme: Theme::Baby,
        logo: Some(PictureId::of_content("logo")),
        instructions: "Mark & shout".into(),
        has_name_line: true,
        has_signing_lines: true,
    };
    let list = WordList { hides_captions: true, on_the_wall: OnTheWall::Both, ..photos("abcdefghi") };
    let kept =
        KeptList { look, empty_squares: 2, per_page: Some(6), ..KeptList::with_list(&WordsLink::default(), list) };
    let Route::Words(link) = Route::parse(&Route::Words(kept.link()).to_string()) else { panic!() };
    assert_eq!(KeptList::of_link(&link), kept);
    assert_eq!(PictureId::all_in(&link.for_sharing().to_string()).count(), 0);
}
