//! Places in a game's lists, each with a type of its own so that they cannot be mixed up with each other or with a count.

use std::ops::{Index, IndexMut};

macro_rules! indices {
    ($($(#[$doc:meta])* $name:ident;)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub usize);

        impl ListIndex for $name {
            const AT: fn(usize) -> Self = Self;

            fn get(self) -> usize {
                self.0
            }
        }

        indices!(@into $name, [T]);
        indices!(@into $name, Vec<T>);
    )+};
    (@into $name:ident, $list:ty) => {
        impl<T> Index<$name> for $list {
            type Output = T;

            fn index(&self, index: $name) -> &T {
                &self[index.0]
            }
        }

        impl<T> IndexMut<$name> for $list {
            fn index_mut(&mut self, index: $name) -> &mut T {
                &mut self[index.0]
            }
        }
    };
}

indices! {
    /// At a Tombala table.
    SeatIndex;
    /// Among the prizes of one game.
    PrizeIndex;
    /// A game's position in a Hall's programme.
    GameIndex;
    /// One bag of balls with its secret. A game that is started again takes another.
    RoundIndex;
}

pub trait ListIndex: Copy {
    const AT: fn(usize) -> Self;

    /// The position, from 0.
    fn get(self) -> usize;

    /// The position from 1, as people count.
    fn number(self) -> usize {
        self.get().saturating_add(1)
    }

    fn next(self) -> Self {
        Self::AT(self.number())
    }

    fn previous(self) -> Option<Self> {
        self.get().checked_sub(1).map(Self::AT)
    }

    fn of<T>(self, list: &[T]) -> Option<&T> {
        list.get(self.get())
    }

    fn is_in<T>(self, list: &[T]) -> bool {
        self.get() < list.len()
    }

    /// Every place of a list.
    fn all<T>(list: &[T]) -> Indices<Self> {
        (0..list.len()).map(Self::AT)
    }

    /// Where the list has its last item. It must have one.
    fn last<T>(list: &[T]) -> Self {
        Self::AT(list.len() - 1)
    }
}

pub type Indices<P> = std::iter::Map<std::ops::Range<usize>, fn(usize) -> P>;
