//! Each preset against answers that its course's own code gave.
