//! Features as part of a saved batch. `docs/stability.md` has the layout.

use super::{Element, Features, Network};
use crate::{
    Error,
    machine::save::{FLAG, Reader, Writer},
};

const ELEMENT: [Element; 3] = [Element::Byte, Element::Float, Element::Bit];
const NETWORK: [Option<Network>; 3] = [None, Some(Network::KataGo), Some(Network::LeelaZero)];

impl Features {
    /// These have been checked, so each count fits a byte.
    pub(crate) fn save(&self, out: &mut Writer) {
        out.bytes([self.history.unwrap_or(0), self.liberties, self.last_moves].map(|it| it as u8));
        let Features { ko, legal, ladders, pass_alive, stable, channels_first, .. } = *self;
        for switch in [ko, legal, ladders, pass_alive, stable, channels_first] {
            out.choice(&FLAG, switch);
        }
        out.choice(&ELEMENT, self.element);
        out.choice(&NETWORK, self.network);
    }

    pub(crate) fn load(input: &mut Reader<'_>) -> Result<Features, Error> {
        let [history, liberties, last_moves] = input.bytes()?.map(usize::from);
        Ok(Features {
            history: Some(history).filter(|&boards| boards > 0),
            liberties,
            last_moves,
            ko: input.choice(&FLAG)?,
            legal: input.choice(&FLAG)?,
            ladders: input.choice(&FLAG)?,
            pass_alive: input.choice(&FLAG)?,
            stable: input.choice(&FLAG)?,
            channels_first: input.choice(&FLAG)?,
            element: input.choice(&ELEMENT)?,
            network: input.choice(&NETWORK)?,
        })
    }
}
