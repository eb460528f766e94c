<?xml version="1.0" encoding="UTF-8"?>
<!-- A temperate park or suburb, and the default mix: broad trees where there is room, garden trees where
     there is little, and a few conifers. -->
<forest>
  <placement size_preference="0.97"/>
  <species name="oak" weight="5" min_scale="0.42" max_scale="1.1"/>
  <species name="linden" weight="3" min_scale="0.35" max_scale="0.9"/>
  <species name="maple" weight="3" min_scale="0.35" max_scale="1.1"/>
  <species name="cherry" weight="2" min_scale="0.25" max_scale="1"/>
  <species name="birch" weight="2" min_scale="0.3" max_scale="1.1"/>
  <species name="spruce" weight="2" min_scale="0.35" max_scale="1.2"/>
</forest>
