"""What a report says, as a document that any format can show."""
