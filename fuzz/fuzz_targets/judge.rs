//! See [`robot_fuzz::judge`].
#![cfg_attr(fuzzing, no_main)]

robot_fuzz::target!(judge);
