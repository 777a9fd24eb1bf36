"""Instructions, by topic. engine.rules.effects carries out each one."""
