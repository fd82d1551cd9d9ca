//! Ctrl-C and its kin: noted when they come, and obeyed once everything has been cleaned up.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use crate::failure::{Failure, Result};

/// The signal that came, or 0.
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Set once there is nothing left to clean up, and a signal may have its usual effect at once.
static IS_CLEAN: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub fn catch() {
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
        for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
            _ = signal_hook::flag::register_conditional_default(signal, Arc::clone(&IS_CLEAN));
            _ = signal_hook::flag::register_usize(signal, Arc::clone(&RECEIVED), signal as usize);
        }
    }
}

/// The error unwinds the command, which ends its processes and removes its files.
pub fn stop_if_interrupted() -> Result<()> {
    if RECEIVED.load(Ordering::Relaxed) == 0 { Ok(()) } else { Err(Failure::Reported) }
}

/// Dies of the signal that came, if one did, so that a calling shell stops too.
pub fn obey() {
    IS_CLEAN.store(true, Ordering::SeqCst);
    #[cfg(unix)]
    if let signal @ 1.. = RECEIVED.load(Ordering::Relaxed) {
        _ = signal_hook::low_level::emulate_default_handler(signal as i32);
    }
}
