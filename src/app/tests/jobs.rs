use std::cell::Cell;

use crate::app::{Effect, Outbox, Query, QueryJob, Worker};
use crate::core::{Cancel, Cancelled};

/// Counts up to its number, and reports each step.
#[derive(Clone, PartialEq)]
struct Count(u32);

impl Query for Count {
    type Output = u32;

    fn run(&self, cancel: &Cancel, partial: &dyn Fn(u32)) -> Result<u32, Cancelled> {
        for step in 1..self.0 {
            cancel.check()?;
            partial(step);
        }
        Ok(self.0)
    }
}

fn ask(job: &mut QueryJob<Count>, number: u32) -> Option<Worker> {
    let mut outbox = Outbox::default();
    job.ask(Some(Count(number)), &mut outbox);
    let Effect::Think(worker) = outbox.effects.pop()? else { panic!("not a job") };
    Some(worker)
}

#[test]
fn a_job_starts_when_its_query_changes_and_reports_as_it_goes() {
    let mut job = QueryJob::default();
    let worker = ask(&mut job, 3).unwrap();
    let shared = Cell::new((job, Vec::new()));
    worker.run(&|| {
        let (mut job, mut seen) = shared.take();
        assert!(ask(&mut job, 3).is_none());
        seen.push((job.latest().copied(), job.is_running()));
        shared.set((job, seen));
    });
    let (mut job, seen) = shared.take();
    assert_eq!(seen, [(Some(1), true), (Some(2), true), (Some(3), false)]);
    assert!(ask(&mut job, 4).is_some() && job.latest().is_none());
}

#[test]
fn dropping_a_job_stops_its_work() {
    let mut job = QueryJob::default();
    let worker = ask(&mut job, u32::MAX).unwrap();
    let (job, wakes) = (Cell::new(Some(job)), Cell::new(0));
    worker.run(&|| {
        drop(job.take());
        wakes.set(wakes.get() + 1);
    });
    assert_eq!(wakes.get(), 1);
}
