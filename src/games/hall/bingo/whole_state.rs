use super::Bingo;

impl Bingo {
    /// Every field, read without `snapshot`, so that tests notice one that snapshots leave out.
    pub fn whole_state(&self) -> String {
        // No `..` here: a new field must not compile until it is listed.
        let Self {
            occasion,
            title,
            look,
            layout,
            night,
            declaring,
            register,
            phones,
            paper,
            programme,
            round,
            claims,
            results,
            cache: _,
        } = self;
        let mut holdings = register.holdings().to_vec();
        holdings.sort_by_key(|holding| holding.card.number());
        let mut in_play: Vec<_> = self.deck().cards().iter().map(|card| card.number()).collect();
        in_play.sort();
        let people = (register.people(), register.last_id(), phones, holdings, in_play);
        let parts = (occasion, title, look, layout, layout.words(), night, declaring, paper, programme, round, results);
        let claims: Vec<_> = claims.all().map(|(claims, dismissals)| (Vec::from_iter(claims), dismissals)).collect();
        let judged: Vec<_> = self.judged_claims().map(|judged| (judged.status, &judged.check.finding)).collect();
        format!("{parts:?} {people:?} {claims:?} {judged:?} {:?}", self.rulings())
    }
}
