"""The Share menu: copying and exporting a ruling, and marking it up."""
