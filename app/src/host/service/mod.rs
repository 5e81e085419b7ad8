pub mod disputes;
pub mod opening;
pub mod quizzes;
pub mod reports;
