//! Allocation that fails with an error, where `Vec` would abort the process.

use crate::support::error::Result;

pub fn reserved<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}

pub fn filled<T: Clone>(value: T, len: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    refill(&mut items, value, len)?;
    Ok(items)
}

pub fn refill<T: Clone>(items: &mut Vec<T>, value: T, len: usize) -> Result<()> {
    items.clear();
    items.try_reserve_exact(len)?;
    items.resize(len, value);
    Ok(())
}

#[inline]
pub fn push<T>(items: &mut Vec<T>, item: T) -> Result<()> {
    if items.len() == items.capacity() {
        items.try_reserve(1)?;
    }
    items.push(item);
    Ok(())
}

pub fn collect<T>(source: impl IntoIterator<Item = T>) -> Result<Vec<T>> {
    let source = source.into_iter();
    let (least, most) = source.size_hint();
    let mut items = reserved(least)?;
    if most == Some(least) {
        items.extend(source);
    } else {
        for item in source {
            push(&mut items, item)?;
        }
    }
    Ok(items)
}

pub fn copy(text: &str) -> Result<String> {
    let mut copy = String::new();
    append(&mut copy, text)?;
    Ok(copy)
}

pub fn append(text: &mut String, more: &str) -> Result<()> {
    text.try_reserve(more.len())?;
    text.push_str(more);
    Ok(())
}

/// For loops that pile up small allocations which cannot report failure, such as big integers:
/// fails while there is still room for many more of them.
pub fn check_headroom() -> Result<()> {
    check_room(64 << 20)
}

/// For a call that cannot report failure and may allocate up to `bytes`. Small ones are trusted.
#[inline]
pub fn check_room(bytes: usize) -> Result<()> {
    if bytes >= 1 << 20 {
        std::hint::black_box(reserved::<u8>(bytes)?);
    }
    Ok(())
}
