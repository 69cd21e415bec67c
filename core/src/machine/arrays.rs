//! The caller's arrays, which have a row for each game, node or sample.

/// Defines a struct of such arrays from a table. Each line has an array's name, its type, and the
/// elements of one row, which may depend on the [`Encoder`](crate::features::Encoder).
#[doc(hidden)]
#[macro_export]
macro_rules! arrays {
    (
        $(#[$about:meta])*
        pub struct $name:ident<$life:lifetime>($encoder:ident) {
            $($(#[$doc:meta])* $array:ident: $type:ty = $width:expr,)*
        }
    ) => {
        $(#[$about])*
        #[derive(Debug, Default)]
        #[non_exhaustive]
        pub struct $name<$life> {
            $($(#[$doc])* pub $array: $type,)*
        }

        impl<$life> $name<$life> {
            /// Checks that each array is empty, or has this many rows.
            pub(crate) fn check(
                &self,
                rows: usize,
                $encoder: &$crate::features::Encoder,
            ) -> Result<(), $crate::Error> {
                $encoder.check_type(&self.planes)?;
                $(
                    let (len, expected) = (self.$array.len(), rows.saturating_mul($width));
                    $crate::internal::check_len_or_empty(stringify!($array), len, expected)?;
                )*
                Ok(())
            }

            /// The same arrays, for one call.
            pub fn reborrow(&mut self) -> $name<'_> {
                $name { $($array: self.$array.reborrow(),)* }
            }

            /// Takes the first `rows` off the front.
            #[inline]
            pub(crate) fn split_off(&mut self, rows: usize, $encoder: &$crate::features::Encoder) -> Self {
                $name { $($array: self.$array.split_off(rows * ($width)),)* }
            }
        }
    };
}
