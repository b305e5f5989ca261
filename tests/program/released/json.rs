//! Compares JSON as the promise does: a later release may add keys.

use serde_json::{Value, json};

use crate::sandbox::Ran;

/// Equality, except that an object may have gained keys.
pub fn includes(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => expected
            .iter()
            .all(|(key, expected)| actual.get(key).is_some_and(|it| includes(it, expected))),
        (Value::Array(actual), Value::Array(expected)) => {
            actual.len() == expected.len()
                && actual.iter().zip(expected).all(|(it, expected)| includes(it, expected))
        }
        _ => actual == expected,
    }
}

/// Gives the objects, for what an example cannot state.
#[track_caller]
pub fn assert_objects(ran: &Ran, status: i32, expected: &[Value]) -> Vec<Value> {
    let objects: Vec<Value> =
        ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(ran.status == status && includes(&json!(objects), &json!(expected)), "{ran:?}");
    objects
}
