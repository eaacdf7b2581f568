//! Between an [`Arg`] and the Rust types that a problem's own code works with.

use super::Arg;

/// A Rust type that an [`Arg`] can stand for.
pub trait Data: Sized {
    fn into_arg(self) -> Arg;
    fn from_arg(arg: Arg) -> Option<Self>;

    fn list_into_arg(items: Vec<Self>) -> Arg {
        Arg::list(items.into_iter().map(Self::into_arg).collect())
    }

    fn list_from_numbers(numbers: Vec<i64>) -> Option<Vec<Self>> {
        numbers.is_empty().then(Vec::new)
    }
}

macro_rules! whole_numbers {
    ($($number:ty),*) => {$(
        impl Data for $number {
            fn into_arg(self) -> Arg {
                Arg::Number(self as i64)
            }

            fn from_arg(arg: Arg) -> Option<Self> {
                arg.number()?.try_into().ok()
            }

            // Without an `Arg` for each of millions of items.
            fn list_into_arg(items: Vec<Self>) -> Arg {
                Arg::Numbers(items.into_iter().map(|number| number as i64).collect())
            }

            fn list_from_numbers(numbers: Vec<i64>) -> Option<Vec<Self>> {
                let all_fit = numbers.iter().all(|&number| Self::try_from(number).is_ok());
                all_fit.then(|| numbers.into_iter().map(|number| number as Self).collect())
            }
        }
    )*};
}
whole_numbers!(u32, u64, usize, i64);

macro_rules! other_scalars {
    ($($variant:ident($scalar:ty)),*) => {$(
        impl Data for $scalar {
            fn into_arg(self) -> Arg {
                Arg::$variant(self)
            }

            fn from_arg(arg: Arg) -> Option<Self> {
                if let Arg::$variant(scalar) = arg { Some(scalar) } else { None }
            }
        }
    )*};
}
other_scalars!(Double(f64), Bool(bool), String(String));

impl<T: Data> Data for Vec<T> {
    fn into_arg(self) -> Arg {
        T::list_into_arg(self)
    }

    fn from_arg(arg: Arg) -> Option<Self> {
        match arg {
            Arg::Numbers(numbers) => T::list_from_numbers(numbers),
            Arg::List(items) => items.into_iter().map(T::from_arg).collect(),
            _ => None,
        }
    }
}

/// A tuple with an item for each of a problem's parameters.
pub trait Args: Sized {
    fn into_args(self) -> Vec<Arg>;
    fn from_args(args: Vec<Arg>) -> Option<Self>;
}

macro_rules! tuple {
    ($($item:ident: $data:ident),*) => {
        impl<$($data: Data),*> Args for ($($data,)*) {
            fn into_args(self) -> Vec<Arg> {
                let ($($item,)*) = self;
                vec![$($item.into_arg()),*]
            }

            fn from_args(args: Vec<Arg>) -> Option<Self> {
                let [$($item),*] = args.try_into().ok()?;
                Some(($($data::from_arg($item)?,)*))
            }
        }
    };
}
tuple!(a: A);
tuple!(a: A, b: B);
tuple!(a: A, b: B, c: C);
tuple!(a: A, b: B, c: C, d: D);
