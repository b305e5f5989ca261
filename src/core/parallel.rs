//! Work that is shared among the cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// Does a job for each number below `count`, on every core, and gives the results in order.
pub(crate) fn in_parallel<T: Send>(count: usize, job: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let work = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        Vec::from_iter(
            numbers.take_while(|&number| number < count).map(|number| (number, job(number))),
        )
    };
    let mut done: Vec<(usize, T)> = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers = Vec::from_iter((0..cores.min(count)).map(|_| scope.spawn(work)));
        let results = workers.into_iter().map(|worker| worker.join());
        results.flat_map(|it| it.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect()
    });
    done.sort_by_key(|&(number, _)| number);
    done.into_iter().map(|(_, result)| result).collect()
}
