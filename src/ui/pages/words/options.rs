//! The grid, what else is on the cards, and how the list is called.

use super::form::{Handle, changing};
use crate::browser::speech;
use crate::games::hall::Occasion;
use crate::links::word_link::WordsLink;
use crate::rules::{Layout, WordList};
use crate::text::{self, Phrase, t};
use crate::ui::{
    components::{
        choices::{Checkbox, Segments, Select, options, place_of},
        look::WallChoice,
    },
    contexts::settings::use_language,
};
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// As many as the largest card has.
const ALL_SQUARES: u8 = 25;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub form: Handle,
    pub list: WordList,
}

#[component]
pub fn Options(Props { form, list }: &Props) -> Html {
    use_language();
    let link = &form.options;
    let items = list.items.len();
    let suggested = link.suggested_grid(items);
    let grid = link.grid.unwrap_or(suggested);
    let label =
        |grid| if grid == suggested && items > 0 { t!("suggested-grid", grid) } else { format!("{grid} × {grid}") };
    html! {
        <>
            <Segments
                label={t!("grid")}
                options={options(WordList::GRIDS.map(label))}
                chosen={place_of(&WordList::GRIDS, &grid)}
                on_choose={changing(form, |form, index: usize| form.options.grid = Some(WordList::GRIDS[index]))}
            />
            if WordList::can_have_free_centre(grid) {
                <Checkbox
                    label={t!("with-free-centre")}
                    checked={link.free.is_some()}
                    on_change={changing(form, |form, on: bool| form.options.free = on.then(String::new))}
                />
                if let Some(free) = &link.free {
                    {field(t!("centre-text"), free, false, changing(form, |form, text| form.options.free = Some(text)))}
                }
            }
            if list.has_captions() {
                <Checkbox
                    label={t!("captions-on-cards")}
                    checked={!link.hides_captions}
                    on_change={changing(form, |form, on: bool| form.options.hides_captions = !on)}
                />
                if link.occasion != Some(Occasion::Party) {
                    <WallChoice chosen={link.on_the_wall} on_choose={changing(form, |form, shown| form.options.on_the_wall = shown)} />
                }
            }
            <Extras form={form.clone()} />
            if link.occasion != Some(Occasion::Party) {
                <Checkbox
                    label={t!("spoken-only")}
                    checked={link.is_spoken_only}
                    on_change={changing(form, |form, on| form.options.is_spoken_only = on)}
                />
                <ListLanguage form={form.clone()} />
            }
        </>
    }
}

/// Unlike a `SavedField`, it has the preview follow each letter.
pub fn field(label: &str, value: &str, is_numeric: bool, on_text: Callback<String>) -> Html {
    let oninput = on_text.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <label class="field">
            <span>{label}</span>
            <input dir="auto" autocomplete="off" inputmode={is_numeric.then_some("numeric")} value={value.to_owned()} {oninput} />
        </label>
    }
}

#[derive(PartialEq, Properties)]
struct FormProps {
    form: Handle,
}

#[component]
fn Extras(FormProps { form }: &FormProps) -> Html {
    use_language();
    let WordsLink { look, empty_squares, .. } = &form.options;
    let is_open = use_state(|| {
        *empty_squares > 0 || !look.instructions.is_empty() || look.has_name_line || look.has_signing_lines
    });
    let mut counts = vec![0, 1, 2, 3, 5, ALL_SQUARES, (*empty_squares).min(ALL_SQUARES)];
    counts.sort_unstable();
    counts.dedup();
    let label = |&count: &u8| match count {
        0 => t!("no-empty-squares").into(),
        ALL_SQUARES => t!("all-squares").into(),
        count => count.to_string(),
    };
    html! {
        <details open={*is_open}>
            <summary>{t!("more-on-cards")}</summary>
            <div class="stack">
                {field(t!("instructions"), &look.instructions, false, changing(form, |form, text| form.options.look.instructions = text))}
                if let Err(bad) = look.clone().tidied() { <p class="alert" role="alert">{Phrase::of(Layout::BALLS_75, bad).to_string()}</p> }
                <Checkbox label={t!("name-line")} checked={look.has_name_line} on_change={changing(form, |form, on| form.options.look.has_name_line = on)} />
                <Checkbox
                    label={t!("signing-lines")}
                    checked={look.has_signing_lines}
                    on_change={changing(form, |form, on| form.options.look.has_signing_lines = on)}
                />
                <Select
                    label={t!("empty-squares")}
                    options={Vec::from_iter(counts.iter().map(label))}
                    chosen={place_of(&counts, empty_squares.min(&ALL_SQUARES))}
                    on_choose={changing(form, |form, count| form.options.empty_squares = count).reform(move |index: usize| counts[index])}
                />
                if *empty_squares > 0 { <p class="hint">{t!("empty-squares-hint")}</p> }
            </div>
        </details>
    }
}

#[component]
fn ListLanguage(FormProps { form }: &FormProps) -> Html {
    use_language();
    let redraw = use_force_update();
    use_effect_with((), move |()| speech::on_voices_changed(move || redraw.force_update()));
    let own = &form.options.language;
    let mut tags = vec![String::new()];
    tags.extend(speech::spoken_languages().into_iter().filter(|tag| WordList::is_tag(tag)));
    let has_voice = tags.contains(own);
    tags.extend((!has_voice).then(|| own.clone()));
    let name = |tag: &String| {
        if tag.is_empty() { t!("page-language").into() } else { speech::language_name(tag, text::language().code()) }
    };
    let labels: Vec<String> = tags.iter().map(name).collect();
    let chosen = place_of(&tags, own);
    let on_choose =
        changing(form, |form, tag| form.options.language = tag).reform(move |index: usize| tags[index].clone());
    html! {
        <>
            <Select label={t!("list-language")} options={labels} {chosen} {on_choose} />
            if form.options.is_spoken_only && !has_voice { <p class="hint">{t!("no-voice-for-list")}</p> }
        </>
    }
}
