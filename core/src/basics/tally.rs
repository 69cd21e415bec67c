//! One player's points.

/// One player's points. An item that the rules do not count is zero.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Tally {
    /// Living stones under area scoring, or discs.
    pub stones: u32,
    /// Surrounded points, those under dead stones included. In Reversi, the empty squares awarded.
    pub territory: u32,
    /// Captured and dead stones of the opponent under territory scoring, with any pass stones.
    pub prisoners: u32,
    /// White's komi.
    pub komi: f64,
    /// White's compensation for a handicap.
    pub compensation: u32,
    /// The surrounded points that territory scoring leaves out because they are in seki. Some
    /// servers count them. They are not in the total.
    pub eyes_in_seki: u32,
    /// Likewise, those that it leaves out because they will have to be filled.
    pub false_eyes: u32,
}

impl Tally {
    /// The sum of the items.
    pub fn total(&self) -> f64 {
        let counts = [self.stones, self.territory, self.prisoners, self.compensation];
        counts.into_iter().map(f64::from).sum::<f64>() + self.komi
    }
}
