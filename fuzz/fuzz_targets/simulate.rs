//! See [`robot_fuzz::simulate`].
#![cfg_attr(fuzzing, no_main)]

robot_fuzz::target!(simulate);
