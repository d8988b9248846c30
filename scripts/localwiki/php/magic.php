<?php
$magicWords = [ 'en' => [ 'assessment' => [ 0, 'assessment' ] ] ];
