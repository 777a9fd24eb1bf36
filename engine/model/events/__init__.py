"""Everything that can happen (700.1). An event is data that can apply itself to a draft and say what it is."""
