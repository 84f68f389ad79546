//! Choosing a broker.

use crate::browser::{page, site};
use crate::links::{
    invitation::{Server, Site},
    route::Route,
};
use crate::text::{Phrase, live, t};
use crate::ui::{
    components::fields::{Form, TextField, use_draft},
    contexts::{
        overlays::use_alerts,
        settings::{use_language, use_settings},
    },
    room::{RoomControls, Status},
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub controls: RoomControls,
}

/// One press where a server is known, and its address otherwise.
#[component]
pub fn GoingLive(Props { controls }: &Props) -> Html {
    use_language();
    let site = site::known();
    let server = controls.room.server.at(suggested(&controls.room.server, &site));
    let news = html! {
        <div aria-live="polite">
            if let Status::Off(Some(fault)) = controls.status { <p class="alert">{live::fault(fault)}</p> }
            if controls.status == Status::Connecting { <p>{t!("connecting")}</p> }
        </div>
    };
    html! {
        if site.server.is_empty() || server.address != site.server {
            if site.lacks_broker { <p class="alert">{t!("no-mosquitto")}</p> }
            <ServerForm controls={controls.clone()} />
            {news}
        } else {
            <OtherServer controls={controls.clone()}>
                <div><button class="main" onclick={controls.go_live.reform(move |_| server.clone())}>{t!("go-live")}</button></div>
                <p class="hint">{live::privacy(&site.server)}</p>
            </OtherServer>
            {news}
        }
    }
}

/// The address from `scripts/serve --live` is of today's network, and the last one may not be.
pub fn suggested<'a>(known: &'a Server, site: &'a Site) -> &'a str {
    if known.address.is_empty() || !site.address.is_empty() { &site.server } else { &known.address }
}

#[derive(PartialEq, Properties)]
pub struct OtherProps {
    pub controls: RoomControls,
    /// What the form takes the place of.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn OtherServer(OtherProps { controls, children }: &OtherProps) -> Html {
    use_language();
    let is_wanted = use_state_eq(|| false);
    html! {
        if *is_wanted {
            <ServerForm controls={controls.clone()} />
        } else {
            {children.clone()}
            <div><button onclick={move |_| is_wanted.set(true)}>{t!("use-another-server")}</button></div>
        }
    }
}

#[component]
fn ServerForm(Props { controls }: &Props) -> Html {
    let settings = use_settings();
    let alerts = use_alerts();
    let site = site::known();
    let known = &controls.room.server;
    let address = use_draft(suggested(known, &site));
    let stored = known.at(address.text().trim());
    let user = use_draft(&stored.user);
    let password = use_draft(&stored.password);
    let server =
        Server { user: user.text().trim().into(), password: password.as_typed().to_string(), ..stored.clone() };
    use_effect_with(stored.address.clone(), {
        let (user, password) = (user.clone(), password.clone());
        move |_| {
            user.set(stored.user);
            password.set(stored.password);
        }
    });
    let has_login = !server.user.is_empty();
    let is_public = server.address == Server::PUBLIC_TEST;
    let pages = [page::address(), settings.best_link(&Route::Home)];
    let go_live = controls.go_live.clone();
    let on_submit = move |()| {
        let checked = pages.iter().try_for_each(|page| server.check_from(page));
        if alerts.accept(checked.map_err(|bad| Phrase::new(move || live::bad_server(bad)))).is_some() {
            alerts.clear();
            go_live.emit(server.clone());
        }
    };
    let use_public = {
        let address = address.clone();
        move |_| address.set(Server::PUBLIC_TEST)
    };

    html! {
        <Form class="stack" {on_submit}>
            <div class="entry">
                <TextField label={t!("live-server")} draft={address} example="wss://example.org/mqtt" />
                <button class="main">{t!("go-live")}</button>
            </div>
            if site.server.is_empty() && !site.lacks_broker { <p class="hint">{t!("which-server")}</p> }
            if is_public {
                <p class="hint">{live::privacy(Server::PUBLIC_TEST)}</p>
            } else if site.server.is_empty() {
                <div><button type="button" class="quiet" onclick={use_public}>{t!("use-public-server")}</button></div>
            }
            <details open={!known.user.is_empty()}>
                <summary>{t!("server-login")}</summary>
                <div class="entry">
                    <TextField label={t!("user-name")} draft={user} />
                    <TextField label={t!("password")} draft={password} is_secret=true />
                </div>
                <p class={if has_login { "verdict" } else { "hint" }}>{t!("login-is-shared")}</p>
            </details>
        </Form>
    }
}
