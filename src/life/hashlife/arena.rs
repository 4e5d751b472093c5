//! A growable array on huge pages. HashLife reads all over hundreds of megabytes, and on ordinary pages
//! it spends much of its time on page faults and address translation.

use std::marker::PhantomData;

use bytemuck::Pod;
use memmap2::MmapMut;

const HUGE_PAGE: usize = 2 << 20;

/// The system would not give the memory.
#[derive(Debug)]
pub struct Refused;

/// Items start as zeros, and take no memory until they are touched.
pub struct Arena<T> {
    bytes: MmapMut,
    item: PhantomData<T>,
}

impl<T: Pod> Arena<T> {
    pub fn new(capacity: usize) -> Result<Self, Refused> {
        let length = capacity * size_of::<T>();
        // A whole number of huge pages gets aligned to them.
        let length = if length >= HUGE_PAGE {
            length.next_multiple_of(HUGE_PAGE)
        } else {
            length
        };
        let bytes = MmapMut::map_anon(length).map_err(|_| Refused)?;
        // Only advice: without it the engine is just slower.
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

    /// Moves the first `used` items to a new arena of `capacity`.
    pub fn reallocate(&mut self, used: usize, capacity: usize) -> Result<(), Refused> {
        let mut moved = Self::new(capacity)?;
        let length = used * size_of::<T>();
        moved.bytes[..length].copy_from_slice(&self.bytes[..length]);
        *self = moved;
        Ok(())
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> &T {
        bytemuck::from_bytes(&self.bytes[index * size_of::<T>()..(index + 1) * size_of::<T>()])
    }

    #[inline(always)]
    pub fn get_mut(&mut self, index: usize) -> &mut T {
        bytemuck::from_bytes_mut(
            &mut self.bytes[index * size_of::<T>()..(index + 1) * size_of::<T>()],
        )
    }
}
