<!-- Weeping willow: thick, ropy ridges that cross in a net. -->
<bark pattern="furrowed" seed="4" count="15" stretch="5.5" furrow_width="0.75" depth="0.022" color="#665f51"
      second_color="#4f4436" lichen="0.25"/>
