"""The LangGraph agent: one turn of one problem."""
