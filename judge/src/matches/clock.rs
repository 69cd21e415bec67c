//! Absolute, Fischer and byo-yomi clocks, and how GTP tells of them.

use std::{fmt, time::Duration};

use flipko_core::Color;

use super::commands::letter;
use crate::gtp::{Engine, Fault};

/// What a move may overstep the clock by, since an engine cannot know how long the pipes take.
const LAG: Duration = Duration::from_millis(50);

/// What a player gets besides the main time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overtime {
    /// Nothing.
    None,
    /// This much more after each move.
    Fischer(Duration),
    /// After the main time, so many periods of this length. Only one that runs out is used up.
    Byoyomi(u32, Duration),
}

/// The time that one player has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// The main time.
    pub main: Duration,
    /// And the rest.
    pub overtime: Overtime,
}

impl Clock {
    /// How long the next move may take.
    pub fn allowance(&self) -> Duration {
        match self.overtime {
            Overtime::Byoyomi(periods, length) => self.main + length * periods + LAG,
            Overtime::None | Overtime::Fischer(_) => self.main + LAG,
        }
    }

    /// The clock after a move that took `time`; none if it has run out.
    pub fn after(&self, time: Duration) -> Option<Clock> {
        self.allowance().checked_sub(time)?;
        let main = self.main.saturating_sub(time);
        Some(match self.overtime {
            Overtime::None => Clock { main, ..*self },
            Overtime::Fischer(increment) => Clock { main: main + increment, ..*self },
            Overtime::Byoyomi(periods, length) => {
                let used = time.saturating_sub(self.main + LAG).div_duration_f64(length) as u32;
                Clock {
                    main,
                    overtime: Overtime::Byoyomi(periods.saturating_sub(used).max(1), length),
                }
            }
        })
    }

    /// The time that shows, and in byo-yomi the periods left.
    pub(super) fn face(&self) -> (Duration, Option<u32>) {
        match self.overtime {
            Overtime::Byoyomi(periods, length) if self.main.is_zero() => (length, Some(periods)),
            _ => (self.main, None),
        }
    }

    /// Tells an engine of this clock before a game. Plain GTP has whole seconds, no increment, and one
    /// period.
    pub(super) fn announce(&self, engine: &mut Engine) -> Result<(), Fault> {
        // The time that must not be told as 0, which to an engine means no limit.
        let least = match self.overtime {
            Overtime::Byoyomi(_, length) => length,
            Overtime::None | Overtime::Fischer(_) => self.main,
        };
        let (main, seconds) = (self.main.as_secs(), least.as_secs().max(1));
        let is_told = match self.overtime {
            Overtime::Byoyomi(periods, _) => {
                engine
                    .offer(&format!("kgs-time_settings byoyomi {main} {seconds} {periods}"))?
                    .is_some()
                    || engine.offer(&format!("time_settings {main} {seconds} 1"))?.is_some()
            }
            Overtime::Fischer(increment) => {
                let [main, increment] = [self.main, increment].map(|it| it.as_secs_f64());
                if engine
                    .offer(&format!("kata-time_settings fischer {main} {increment}"))?
                    .is_some()
                {
                    return Ok(());
                }
                engine.offer(&format!("time_settings {seconds} 0 0"))?.is_some()
            }
            Overtime::None => engine.offer(&format!("time_settings {seconds} 0 0"))?.is_some(),
        };
        if is_told && least.as_secs() == 0 && !engine.knows("time_left") {
            let why = "takes only whole seconds, and this clock has less than one";
            return Err(Fault::Other(why.to_owned()));
        }
        Ok(())
    }

    /// Tells an engine of it before a move.
    pub(super) fn show(&self, engine: &mut Engine, color: Color) -> Result<(), Fault> {
        let (time, periods) = self.face();
        // Plain GTP counts the stones for this period, where that of KGS counts the periods.
        let count =
            periods.map_or(0, |left| if engine.knows("kgs-time_settings") { left } else { 1 });
        engine.offer(&format!("time_left {} {} {count}", letter(color), time.as_secs())).map(drop)
    }
}

/// As records write it.
impl fmt::Display for Overtime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Overtime::None => f.write_str("none"),
            Overtime::Fischer(increment) => write!(f, "{} fischer", increment.as_secs_f64()),
            Overtime::Byoyomi(periods, length) => {
                write!(f, "{periods}x{} byo-yomi", length.as_secs_f64())
            }
        }
    }
}
