use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// Random choices that never change: PCG's stream is fixed, and ranges are cut from it here.
pub(super) struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u32) -> Self {
        Self(Pcg32::new(seed.into(), 0))
    }

    /// A number from zero up to `limit`, which is left out.
    #[inline]
    pub fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.0.next_u32()) * limit as u64) >> 32) as usize
    }

    /// Removes any one of `items`.
    pub fn take(&mut self, items: &mut Vec<u32>) -> Option<usize> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())) as usize)
    }

    /// A question to ask `total` times, whose answer is yes for just `percent` of them.
    pub fn share(&mut self, percent: u8, mut total: usize) -> impl FnMut() -> bool {
        let mut wanted = (total * usize::from(percent.min(100)) + 50) / 100;
        move || {
            let chosen = self.below(total) < wanted;
            total -= 1;
            wanted -= usize::from(chosen);
            chosen
        }
    }
}
