//! The numbers that a caller's own costs may be.

use crate::Weight;

/// A cost of the caller's own: any built-in integer of up to 64 bits, or either float. Its
/// `Default` is zero.
pub trait PathCost: Copy + Default + PartialOrd {
    /// The sum, or `None` if `other` is negative or not a number, or the sum is too large.
    fn plus(self, other: Self) -> Option<Self>;

    /// A number that sorts as the cost does, among costs that are not negative.
    fn key(self) -> u64;

    /// The cost times `weight`.
    fn scaled(self, weight: Weight) -> Self;

    /// The cost of this many edges of cost 1, for reporting iterative deepening's bound.
    fn of_edges(count: u32) -> Self;
}

macro_rules! path_cost {
    ($($number:ty),*: |$a:ident, $b:ident| $sum:expr, |$it:ident| $key:expr) => {$(
        impl PathCost for $number {
            #[inline(always)]
            fn plus(self, other: Self) -> Option<Self> {
                let ($a, $b) = (self, other);
                if other >= Self::default() { $sum } else { None }
            }

            #[inline(always)]
            fn key(self) -> u64 {
                let $it = self;
                $key
            }

            #[inline(always)]
            fn scaled(self, weight: Weight) -> Self {
                if weight == Weight::ONE { self } else { (self as f64 * weight.get()) as Self }
            }

            fn of_edges(count: u32) -> Self {
                f64::from(count) as Self
            }
        }
    )*};
}

path_cost!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize: |a, b| a.checked_add(b), |it| it as u64);
path_cost!(f32, f64: |a, b| Some(a + b), |it| it.abs().to_bits() as _);
