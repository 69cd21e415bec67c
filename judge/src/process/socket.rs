//! The socket between the caller and a keeper.
//!
//! The caller sends the program's three streams, and later hangs up. The keeper answers with three
//! numbers, each when it is due: the program's id or else minus the error of starting it; the raw
//! status with which it ended; and 0, when all that it started has ended too.

use std::{
    io::{self, IoSlice, IoSliceMut, Read, Write},
    mem::MaybeUninit,
    net::Shutdown,
    os::{
        fd::{AsFd, BorrowedFd, OwnedFd},
        unix::net::UnixStream,
    },
    time::Duration,
};

use rustix::net::{self, RecvAncillaryMessage, RecvFlags, SendAncillaryMessage, SendFlags};

const SPACE: usize = rustix::cmsg_space!(ScmRights(3));

pub struct Socket(UnixStream);

impl Socket {
    /// The caller's end, and the end that is to be the keeper's stdin, where `streams` are waiting.
    pub fn offering(streams: [OwnedFd; 3]) -> io::Result<(Socket, OwnedFd)> {
        let (near, far) = UnixStream::pair()?;
        let streams = streams.each_ref().map(AsFd::as_fd);
        let mut space = [MaybeUninit::uninit(); SPACE];
        let mut control = net::SendAncillaryBuffer::new(&mut space);
        control.push(SendAncillaryMessage::ScmRights(&streams));
        net::sendmsg(&near, &[IoSlice::new(&[0])], &mut control, SendFlags::empty())?;
        Ok((Socket(near), far.into()))
    }

    /// The keeper's end, and the streams.
    pub fn accept() -> Option<(Socket, [OwnedFd; 3])> {
        let socket = io::stdin().as_fd().try_clone_to_owned().ok()?;
        let mut space = [MaybeUninit::uninit(); SPACE];
        let mut control = net::RecvAncillaryBuffer::new(&mut space);
        net::recvmsg(&socket, &mut [IoSliceMut::new(&mut [0])], &mut control, RecvFlags::empty())
            .ok()?;
        let RecvAncillaryMessage::ScmRights(streams) = control.drain().next()? else { return None };
        // A child would inherit these, but not their clones.
        let streams: Vec<_> = streams.filter_map(|stream| stream.try_clone().ok()).collect();
        Some((Socket(socket.into()), streams.try_into().ok()?))
    }

    /// If nobody listens, [`Socket::hear`] shows that.
    pub fn tell(&self, number: i32) {
        _ = (&self.0).write_all(&number.to_ne_bytes());
    }

    /// Waits for a number; none once the other end has hung up or ended.
    pub fn hear(&self) -> Option<i32> {
        let mut bytes = [0; 4];
        (&self.0).read_exact(&mut bytes).ok().map(|()| i32::from_ne_bytes(bytes))
    }

    /// Whether there is something to hear, be it only the end, before the time is up.
    pub fn has_news(&self, time: Duration) -> bool {
        super::wait_for([self.as_fd()], time) == [true]
    }

    pub fn hang_up(&self) {
        _ = self.0.shutdown(Shutdown::Write);
    }

    /// Acts as if the other end had hung up.
    pub fn stop_listening(&self) {
        _ = self.0.shutdown(Shutdown::Read);
    }
}

impl AsFd for Socket {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}
