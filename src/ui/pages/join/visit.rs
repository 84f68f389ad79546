//! A phone's stay in a live room: its line to the broker, and what it keeps.

use crate::browser::{
    clock,
    entropy::entropy,
    page, rooms,
    socket::{Signal, Socket},
};
use crate::links::{
    invitation::{Invitation, LiveInvitation, Pass},
    route::Route,
};
use crate::live::{
    guest::{ConnectionStatus, Guest},
    message::{Membership, Request},
    mqtt::{Fault, Heard},
};
use crate::screens::phone::PhoneScreen;
use crate::ui::hooks::Version;
use std::{
    cell::{Ref, RefCell},
    rc::Rc,
};
use yew::prelude::*;

struct Visit {
    invitation: LiveInvitation,
    guest: Guest,
    socket: Option<Socket>,
    fault: Option<Fault>,
    /// What the page last showed.
    connection_status: ConnectionStatus,
    is_overdue: bool,
    changes: u64,
    changed: UseReducerDispatcher<Version>,
}

#[derive(Clone)]
pub struct VisitHandle {
    visit: Rc<RefCell<Visit>>,
    version: u64,
}

impl PartialEq for VisitHandle {
    fn eq(&self, other: &Self) -> bool {
        self.version == other.version
    }
}

/// The component must be keyed by the invitation.
#[hook]
pub fn use_visit(invitation: &LiveInvitation) -> VisitHandle {
    let LiveInvitation { pass, server, .. } = invitation;
    let version = use_reducer(Version::default);
    let visit = use_mut_ref(|| Visit {
        invitation: invitation.clone(),
        guest: Guest::new(*pass, &rooms::as_guest(*pass), entropy),
        socket: None,
        fault: None,
        is_overdue: false,
        connection_status: ConnectionStatus::Connecting,
        changes: 0,
        changed: version.dispatcher(),
    });
    use_effect_with(server.clone(), {
        let visit = visit.clone();
        move |server| {
            let endpoint = visit.borrow().guest.endpoint(server.clone());
            let hearer = visit.clone();
            visit.borrow_mut().socket = Some(Socket::open(endpoint, move |signal| hearer.borrow_mut().hear(signal)));
            move || visit.borrow_mut().socket = None
        }
    });
    VisitHandle { visit, version: version.0 }
}

impl VisitHandle {
    pub fn guest(&self) -> Ref<'_, Guest> {
        Ref::map(self.visit.borrow(), |visit| &visit.guest)
    }

    pub fn pass(&self) -> Pass {
        self.guest().pass()
    }

    pub fn connection_status(&self) -> ConnectionStatus {
        self.visit.borrow().connection_status
    }

    /// Whether a request that is on its way can be expected to reach the host.
    pub fn is_getting_through(&self) -> bool {
        let visit = self.visit.borrow();
        matches!(visit.connection_status, ConnectionStatus::Connecting | ConnectionStatus::Live) && !visit.is_overdue
    }

    pub fn callback<IN>(&self, act: impl Fn(&mut Guest, IN) + 'static) -> Callback<IN> {
        let visit = self.visit.clone();
        Callback::from(move |input| {
            let mut visit = visit.borrow_mut();
            act(&mut visit.guest, input);
            visit.settle();
        })
    }

    pub fn on_request<IN>(&self, request: Request) -> Callback<IN> {
        self.callback(move |guest, _| guest.request(request.clone()))
    }
}

impl Visit {
    fn hear(&mut self, signal: Signal) {
        let now = clock::now();
        let was_waiting = matches!(self.guest.membership(), Membership::Waiting(_));
        match signal {
            Signal::Heard(Heard::Ready) => {
                self.fault = None;
                self.guest.resume(now);
            }
            Signal::Heard(Heard::Message(message)) => _ = self.guest.receive(&message, now),
            Signal::Down(fault) => self.fault = Some(fault),
            Signal::Woke => self.guest.resume(now),
            Signal::Heard(Heard::Pong) | Signal::Tick => {}
        }
        if was_waiting && self.guest.membership().is_in() {
            self.catch_up_marks();
        }
        self.settle();
    }

    fn catch_up_marks(&self) {
        let marks = rooms::marks(self.guest.pass());
        if let Some(screen) = PhoneScreen::of(&self.guest, &marks) {
            rooms::keep_marks(self.guest.pass(), &screen.caught_up(marks));
        }
    }

    /// Sends what is due, and stores and shows what is new.
    fn settle(&mut self) {
        let now = clock::now();
        if let Some(socket) = &self.socket {
            socket.publish(self.guest.due(now));
        }
        let shown = (self.guest.connection_status(self.fault, now), self.guest.is_overdue(now), self.guest.changes());
        if self.guest.changes() != self.changes {
            rooms::keep_as_guest(self.guest.pass(), &self.guest.remembered());
        }
        if shown != (self.connection_status, self.is_overdue, self.changes) {
            (self.connection_status, self.is_overdue, self.changes) = shown;
            self.changed.dispatch(());
        }
        if let Some(pass) = self.guest.new_pass() {
            let invitation = Invitation::Live(LiveInvitation { pass, ..self.invitation.clone() });
            page::replace(&Route::Join(Ok(invitation)).to_string());
        }
    }
}
