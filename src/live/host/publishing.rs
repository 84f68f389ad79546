//! What the host publishes, and in which order: the board first, then replies with news, then the rest.

use super::{HEARTBEAT_MS, Host, contacts::Debt, health::Health, pacer::Priority, referee::Referee};
use crate::games::Entropy;
use crate::live::{
    keys::{self, HostKeys, Key, Purpose},
    message::{Board, Notice, NoticeKind, Reply, Serial, State},
    mqtt::Message,
    room::Room,
};

const PROBE_MS: u64 = 1_000;

#[derive(Clone, Copy)]
pub(super) enum Published {
    Probe,
    Board,
    Notice,
    Reply(Key),
}

impl<R: Referee> Host<R> {
    /// The broker may have been restarted, and have lost the board.
    pub(super) fn connected(&mut self) {
        self.health = Health::default();
        (self.probed_at, self.published_at) = (None, None);
        let unheard = self.pacer.take_unheard();
        self.send_again(unheard);
    }

    /// What is due to be published, as far as the broker will take it.
    pub fn news(&mut self, game: &R::Game, now: u64) -> Vec<Message> {
        self.review(game, now);
        let dropped = self.pacer.take_dropped(now);
        self.send_again(dropped);
        let is_older = |then: Option<u64>, age| then.is_none_or(|then| now.abs_diff(then) >= age);
        let mut news = Vec::new();
        if self.health.needs_probe() {
            if is_older(self.probed_at, PROBE_MS) {
                self.probed_at = Some(now);
                self.health.note_sent(now);
                let probe = Message::new(self.keys.room().probe_topic(), (self.entropy)().into());
                news.push(self.sending(Published::Probe, probe, now));
            }
            return news;
        }

        if is_older(self.published_at, HEARTBEAT_MS) {
            let priority = if self.has_moved_on { Priority::Call } else { Priority::Board };
            // A reply may refer to the board, and must not overtake it.
            let Some(board) = self.may_send(priority, now).then(|| self.board()).flatten() else { return news };
            (self.published_at, self.has_moved_on) = (Some(now), false);
            self.health.note_sent(now);
            news.push(self.sending(Published::Board, Message { is_retained: true, ..board }, now));
        }
        for invitation in 1..self.keys.rooms.len() {
            if is_older(self.noticed_at[invitation], HEARTBEAT_MS) && self.may_send(Priority::Reply, now) {
                self.noticed_at[invitation] = Some(now);
                let serial = self.next_serial();
                let notice = notice(&self.keys, invitation, serial, NoticeKind::Replaced, self.entropy);
                news.push(self.sending(Published::Notice, notice, now));
            }
        }
        for (debt, priority) in [(Debt::News, Priority::Reply), (Debt::Routine, Priority::Routine)] {
            while self.may_send(priority, now)
                && let Some(key) = self.contacts.take_owed(debt)
            {
                news.extend(self.reply(game, key).map(|reply| self.sending(Published::Reply(key), reply, now)));
            }
        }
        news
    }

    /// The last board, which says that the room has been stopped, and then the end of the one that the broker keeps.
    pub fn farewell(&mut self, game: &R::Game) -> Vec<Message> {
        let view = R::last_view(game, self.rules);
        self.state = self.state.take().map(|state| State { view, has_ended: true, ..state });
        let (board, serial) = (self.board(), self.next_serial());
        board.into_iter().chain(endings(&self.keys, 1, serial, self.entropy)).collect()
    }

    fn may_send(&mut self, priority: Priority, now: u64) -> bool {
        self.pacer.allows(priority, self.contacts.backlog(), now)
    }

    fn sending(&mut self, what: Published, message: Message, now: u64) -> Message {
        self.pacer.note_sent(what, &message.payload, now);
        message
    }

    fn send_again(&mut self, lost: Vec<Published>) {
        for what in lost {
            match what {
                Published::Board => (self.published_at, self.has_moved_on) = (None, true),
                Published::Reply(key) => self.contacts.owe(key, Debt::News),
                Published::Probe | Published::Notice => {}
            }
        }
    }

    fn next_serial(&mut self) -> Serial {
        self.serial.number += 1;
        self.serial
    }

    fn board(&mut self) -> Option<Message> {
        let (serial, state) = (self.next_serial(), self.state.clone()?);
        let board = Board { serial, exchange: self.keys.exchange.public, tag: self.keys.tag.clone(), state };
        Some(self.keys.seal_board(0, &keys::padded(&board), self.entropy))
    }

    fn reply(&mut self, game: &R::Game, key: Key) -> Option<Message> {
        let serial = self.next_serial();
        let membership = self.refresh_membership(game, key)?;
        let contact = self.contacts.get_mut(key)?;
        let new_pass = (contact.invitation > 0 && membership.is_in()).then(|| self.keys.room().pass);
        let reply = Reply { serial, answered: contact.answered, denial: contact.denial, membership, new_pass };
        let payload = contact.cipher.seal(Purpose::Reply, &keys::padded(&reply), self.entropy);
        Some(Message::new(self.keys.rooms[contact.invitation].reply_topic(&contact.phone), payload))
    }
}

/// What ends a room whose game is not at hand. `run` is one that the room has just begun.
pub fn farewell_without_a_game(room: &Room, run: u64, entropy: Entropy) -> Vec<Message> {
    endings(&room.keys(), 0, Serial { run, number: 1 }, entropy)
}

/// Erases the board, and tells the invitations from that one on that the room has ended.
fn endings(keys: &HostKeys, first: usize, serial: Serial, entropy: Entropy) -> Vec<Message> {
    let ended =
        (first..keys.rooms.len()).map(|invitation| notice(keys, invitation, serial, NoticeKind::Ended, entropy));
    ended.chain([Message::erasing(keys.room().board_topic())]).collect()
}

fn notice(keys: &HostKeys, invitation: usize, serial: Serial, kind: NoticeKind, entropy: Entropy) -> Message {
    let notice = Notice { serial, exchange: keys.exchange.public, room: keys.rooms[invitation].id.clone(), kind };
    keys.seal_board(invitation, &keys::padded(&notice), entropy)
}
