use crate::games::hall::Bingo;

impl Bingo {
    /// Every field, read without `snapshot`, so that tests notice one that snapshots leave out.
    pub fn whole_state(&self) -> String {
        // No `..` here: a new field must not compile until it is listed.
        let Self {
            title,
            layout,
            room,
            phones,
            night,
            books,
            door,
            numbers,
            extras,
            raffles,
            passed,
            answered,
            timer,
            is_closed,
            declaring,
            own_patterns,
            programme,
            open_prizes,
            game_index,
            round_index,
            calls,
            amended,
            arrivals,
            open_until,
            claims,
            wins,
            won,
            ended,
            results,
            deck: _,
            marks: _,
            lookouts: _,
            standings: _,
        } = self;
        let mut holdings = room.holdings().to_vec();
        holdings.sort_by_key(|holding| holding.card.number());
        let mut won = Vec::from_iter(won);
        won.sort();
        let mut in_play: Vec<_> = self.deck().cards().iter().map(|card| card.number()).collect();
        in_play.sort();
        let around = (night, door, numbers, extras, raffles, passed, answered, layout.words(), timer, is_closed);
        let night = (title, layout, books, declaring, own_patterns, programme, open_prizes, game_index, results);
        let round = (round_index, calls, amended, arrivals, open_until, wins, won, ended, self.rulings());
        let claims: Vec<String> = claims.snapshot().map(|event| crate::formats::json::to_text(&event)).collect();
        let judged: Vec<_> = self.judged_claims().map(|judged| (judged.status, &judged.check.finding)).collect();
        format!(
            "{around:?} {night:?} {round:?} {claims:?} {judged:?} {:?}",
            (room.people(), room.last_id(), phones, holdings, in_play)
        )
    }
}
