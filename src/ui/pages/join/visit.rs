//! A phone's stay in a live room: its line to the broker, and what it keeps.

use crate::browser::{
    clock,
    entropy::entropy,
    rooms,
    socket::{Signal, Socket},
};
use crate::links::invitation::{LiveInvitation, Pass};
use crate::live::{
    guest::{ConnectionStatus, Guest, OUT_OF_TOUCH_MS},
    message::Request,
    mqtt::{Fault, Heard},
};
use crate::ui::hooks::Version;
use std::{
    cell::{Ref, RefCell},
    rc::Rc,
};
use yew::prelude::*;

struct Visit {
    pass: Pass,
    guest: Guest,
    socket: Option<Socket>,
    fault: Option<Fault>,
    opened_at: u64,
    /// The status that the page last showed.
    connection_status: ConnectionStatus,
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
    let LiveInvitation { pass, server } = invitation;
    let version = use_reducer(Version::default);
    let visit = use_mut_ref(|| Visit {
        pass: *pass,
        guest: Guest::new(*pass, &rooms::as_guest(*pass), entropy),
        socket: None,
        fault: None,
        opened_at: clock::now(),
        connection_status: ConnectionStatus::Connecting,
        changes: 0,
        changed: version.dispatcher(),
    });
    use_effect_with(server.clone(), {
        let visit = visit.clone();
        move |server| {
            let topics = visit.borrow().guest.topics();
            let hearer = visit.clone();
            visit.borrow_mut().socket =
                Some(Socket::open(server.clone(), topics, move |signal| hearer.borrow_mut().hear(signal)));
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
        self.visit.borrow().pass
    }

    pub fn connection_status(&self) -> ConnectionStatus {
        self.visit.borrow().connection_status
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
        match signal {
            Signal::Heard(Heard::Ready) => {
                self.fault = None;
                self.guest.reconnected();
            }
            Signal::Heard(Heard::Message(message)) => _ = self.guest.receive(&message, clock::now()),
            Signal::Down(fault) => self.fault = Some(fault),
            Signal::Tick => {}
        }
        self.settle();
    }

    /// Sends what is due, and stores and shows what is new.
    fn settle(&mut self) {
        let now = clock::now();
        if let Some(socket) = &self.socket {
            socket.publish(self.guest.due(now));
        }
        let is_starting =
            self.connection_status == ConnectionStatus::Connecting && now.abs_diff(self.opened_at) < OUT_OF_TOUCH_MS;
        let connection_status = self.guest.connection_status(self.fault, is_starting, now);
        let changes = self.guest.changes();
        if changes != self.changes {
            rooms::keep_as_guest(self.pass, &self.guest.remembered());
        }
        if (connection_status, changes) != (self.connection_status, self.changes) {
            (self.connection_status, self.changes) = (connection_status, changes);
            self.changed.dispatch(());
        }
    }
}
