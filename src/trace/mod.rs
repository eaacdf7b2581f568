//! A recorded run of a learner's own code.
