//! A growable array on huge pages. HashLife reads all over hundreds of megabytes, and on ordinary
//! pages it spends much of its time on page faults and address translation.

use std::marker::PhantomData;
use std::ops::Range;

use bytemuck::Pod;
use memmap2::MmapMut;
use zerocopy::{FromBytes, IntoBytes, KnownLayout};

/// The usual size of a transparent huge page on Linux.
const HUGE_PAGE_BYTES: usize = 2 << 20;

/// Memory was refused, either by the system or because the engine has reached its cap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("HashLife could not get more memory")]
pub struct AllocError;

/// Makes room for `more` items in `vector`, or fails where `reserve` would end the process.
pub fn try_reserve<T>(vector: &mut Vec<T>, more: usize) -> Result<(), AllocError> {
    if vector.capacity() - vector.len() >= more {
        return Ok(());
    }
    allow_allocation()?;
    vector.try_reserve(more).map_err(|_| AllocError)
}

/// Comes before each of HashLife's requests for memory, so that tests can refuse them.
pub fn allow_allocation() -> Result<(), AllocError> {
    #[cfg(test)]
    if super::failure_tests::is_refused() {
        return Err(AllocError);
    }
    Ok(())
}

/// An array in its own memory mapping. Items start as zeros, and take no memory until they are
/// touched.
pub struct Arena<T> {
    bytes: MmapMut,
    item: PhantomData<T>,
}

impl<T: Pod> Arena<T> {
    /// An array of at least `capacity` items.
    pub fn new(capacity: usize) -> Result<Self, AllocError> {
        let mut length = capacity * size_of::<T>();
        if length >= HUGE_PAGE_BYTES {
            // The system aligns a mapping to huge pages if its length is a whole number of them.
            length = length.next_multiple_of(HUGE_PAGE_BYTES);
        }
        allow_allocation()?;
        let bytes = MmapMut::map_anon(length).map_err(|_| AllocError)?;
        // This is only advice. If it is refused, the engine is just slower.
        #[cfg(target_os = "linux")]
        let _ = bytes.advise(memmap2::Advice::HugePage);
        Ok(Self {
            bytes,
            item: PhantomData,
        })
    }

    pub fn capacity(&self) -> usize {
        self.bytes.len() / size_of::<T>()
    }

    /// Makes the items in `range` zero again.
    pub fn clear(&mut self, range: Range<usize>) {
        self.bytes[range.start * size_of::<T>()..range.end * size_of::<T>()].fill(0);
    }

    /// The items as `Atomic`s of the same layout, so that several threads can write to them.
    #[inline(always)]
    pub fn share<Atomic: FromBytes + IntoBytes + KnownLayout>(&mut self) -> &[Atomic] {
        const { assert!(size_of::<Atomic>() == size_of::<T>()) };
        let Ok((items, _spare_bytes)) = <[Atomic]>::mut_from_prefix(&mut self.bytes) else {
            unreachable!("a mapping is aligned to a page");
        };
        items
    }

    /// Moves the first `used` items to a new arena of `capacity`.
    pub fn reallocate(&mut self, used: usize, capacity: usize) -> Result<(), AllocError> {
        let mut moved = Self::new(capacity)?;
        let length = used * size_of::<T>();
        moved.bytes[..length].copy_from_slice(&self.bytes[..length]);
        *self = moved;
        Ok(())
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> &T {
        let start = index * size_of::<T>();
        let end = (index + 1) * size_of::<T>();
        bytemuck::from_bytes(&self.bytes[start..end])
    }

    #[inline(always)]
    pub fn get_mut(&mut self, index: usize) -> &mut T {
        let start = index * size_of::<T>();
        let end = (index + 1) * size_of::<T>();
        bytemuck::from_bytes_mut(&mut self.bytes[start..end])
    }
}
