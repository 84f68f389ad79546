//! The console's panel: its log, the progress of a load, and the line that is typed.

use super::{log::LogLines, terminal::Input};
use crate::browser::page;
use crate::console::completions;
use crate::text::t;
use crate::ui::{
    components::fields::{FilePicker, Form, use_draft},
    pages::hall::{desk::use_desk, view::Action},
};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

#[component]
pub fn ConsolePanel() -> Html {
    let desk = use_desk();
    let state = desk.terminal.state();
    let is_open = desk.view.is_console_open;
    use_effect_with((state.log_box.clone(), state.log.count, is_open), |(log, ..)| {
        if let Some(log) = log.cast() {
            page::scroll_to_end(&log);
            // On a phone a card would lie under Draw.
            if page::find(".log .card:last-child").is_some() {
                page::reveal(&log);
            }
        }
    });
    html! {
        <section class={classes!("console", "no-print", is_open.then_some("sheet open"))}>
            if is_open { <button class="small hide" aria-label={t!("hide-console")} onclick={desk.on_view(Action::Console(false))}>{"×"}</button> }
            <div ref={&state.log_box} class={if is_open { "log" } else { "unseen" }} role="log" aria-label={t!("console")} tabindex={is_open.then_some("0")}>
                <LogLines log={state.log.clone()} />
            </div>
            <div class="entry">
                if state.console.is_running() {
                    if let Some((done, all)) = state.console.progress() {
                        <progress aria-label={t!("loading")} value={done.to_string()} max={all.to_string()} />
                    }
                    <button onclick={desk.callback(|desk, _| _ = desk.feed(Input::Stop))}>{t!("stop")}</button>
                }
                if state.console.wanted().is_some() {
                    <button onclick={desk.callback(|desk, _| _ = desk.feed(Input::Skip))}>{t!("skip-file")}</button>
                }
            </div>
            <CommandLine />
        </section>
    }
}

#[component]
fn CommandLine() -> Html {
    let desk = use_desk();
    let draft = use_draft("");
    let input = use_node_ref();
    // They are for what was typed, and not for a line that was recalled or completed.
    let offers_completions = use_state_eq(|| false);
    let is_one_line = !draft.as_typed().contains('\n');
    let completions = if *offers_completions && is_one_line {
        completions(&desk.terminal.state().console, &desk.hall(), &draft.text())
    } else {
        Vec::new()
    };

    let put = Callback::from({
        let (draft, offers_completions) = (draft.clone(), offers_completions.clone());
        move |line: String| {
            draft.set(line);
            offers_completions.set(false);
        }
    });
    let complete = put.reform({
        let input = input.clone();
        move |line: String| {
            if let Some(input) = input.cast() {
                page::focus_on(&input);
            }
            line + " "
        }
    });
    let submit = desk.callback({
        let (draft, put) = (draft.clone(), put.clone());
        move |desk, ()| {
            let typed = draft.text();
            if desk.feed(Input::Lines(typed.clone())) {
                desk.terminal.state().history.remember(&typed);
                put.emit(String::new());
            }
        }
    });
    let onkeydown = desk.callback({
        let draft = draft.clone();
        let submit = submit.clone();
        let complete = complete.clone();
        let first = completions.first().cloned();
        move |desk, event: KeyboardEvent| {
            let recall = |is_backwards| put.emit(desk.terminal.state().history.recall(&draft.as_typed(), is_backwards));
            match (event.key().as_str(), &first) {
                _ if event.shift_key() || event.is_composing() => return,
                ("Enter", _) => submit.emit(()),
                ("Tab", Some(line)) => complete.emit(line.clone()),
                ("ArrowUp", _) if is_one_line => recall(true),
                ("ArrowDown", _) if is_one_line => recall(false),
                _ => return,
            }
            event.prevent_default();
        }
    });
    let oninput = {
        let draft = draft.clone();
        move |event: InputEvent| {
            draft.set(event.target_unchecked_into::<HtmlTextAreaElement>().value());
            offers_completions.set(true);
        }
    };
    let completion = |line: &String| {
        let completed = line.clone();
        html! { <button class="quiet" tabindex="-1" onclick={complete.reform(move |_| completed.clone())}>{line}</button> }
    };
    let file_input = desk.terminal.state().file_input.clone();

    html! {
        <>
            <div class="row completions">
                if !completions.is_empty() {
                    {for completions.iter().map(completion)}
                    <p class="hint">{"Tab"}</p>
                }
            </div>
            <Form class="entry" on_submit={submit}>
                <textarea
                    ref={input}
                    rows="1"
                    aria-label={t!("command")}
                    placeholder={t!("command-hint")}
                    autocapitalize="off"
                    autocomplete="off"
                    spellcheck="false"
                    enterkeyhint="send"
                    value={draft.as_typed()}
                    {onkeydown}
                    {oninput}
                />
                if !draft.as_typed().is_empty() || desk.view.is_console_open { <button disabled={desk.game.is_watching()}>{t!("run-command")}</button> }
                <FilePicker label={t!("load-file")} input_ref={file_input} />
            </Form>
        </>
    }
}
