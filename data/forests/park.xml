<?xml version="1.0" encoding="UTF-8"?>
<!-- A temperate park or suburb, and the default mix: broad trees where there is room, garden trees where
     there is little, and a few tall, narrow ones. -->
<forest>
  <placement size_preference="0.97"/>
  <species name="oak" weight="5" min_scale="0.45" max_scale="1.15"/>
  <species name="beech" weight="3" min_scale="0.42" max_scale="1.1"/>
  <species name="maple" weight="5" min_scale="0.38" max_scale="1.15"/>
  <species name="cherry" weight="2" min_scale="0.3" max_scale="0.9"/>
  <species name="birch" weight="2" min_scale="0.3" max_scale="0.95"/>
  <species name="pine" weight="1" min_scale="0.45" max_scale="0.95"/>
</forest>
