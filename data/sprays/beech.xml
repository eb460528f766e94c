<!-- Beech: flat, zigzag sprays with two ranks of oval, straight-veined leaves. -->
<spray length="0.8" twig_color="#544238">
  <leaf outline="ovate" length="0.078" width="0.64" widest="0.46" point="0.95" teeth="7" tooth_depth="0.05" veins="8"
        stalk="0.1" color="#466b25" vein_color="#6d8c3c" color_variation="0.28" translucency="0.8"/>
  <twig thickness="0.007" wander="11">
    <shoots spacing="0.066" start="0.09" angle="56" length="0.6"/>
    <shoots spacing="0.06" start="0.22" angle="46" length="0.4"/>
    <scatter spacing="0.028" angle="52" angle_variation="14" around="0.08" tumble="22" gap="0.42" fold="10"/>
  </twig>
</spray>
